// All that the page keeps in IndexedDB, out to JSON and back in.

export const dumped = async ({ page }) =>
  JSON.parse(
    await page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(window.indexedDB.open("lootjes"));
      const store = database.transaction("records").objectStore("records");
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      const packed = (_, value) =>
        value instanceof Uint8Array ? { base64: window.btoa(String.fromCharCode(...value)) } : value;
      return JSON.stringify(Object.fromEntries(keys.map((name, place) => [name, values[place]])), packed);
    }),
  );

export async function refill(person, records) {
  await person.page.evaluate(async (records) => {
    const unpacked = (_, value) =>
      value?.base64 === undefined
        ? value
        : Uint8Array.from(window.atob(value.base64), (c) => c.charCodeAt(0));
    const request = window.indexedDB.open("lootjes", 1);
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction("records", "readwrite");
    for (const [name, value] of Object.entries(JSON.parse(records, unpacked))) {
      transaction.objectStore("records").put(value, name);
    }
    await new Promise((done) => (transaction.oncomplete = done));
  }, JSON.stringify(records));
  await person.reload();
}
