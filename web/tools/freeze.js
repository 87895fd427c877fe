// Freezes what a released page keeps in mid-draw: `node tools/freeze.js RELEASED.html OUT.json`.
// It drives the screens of release 0.1.0. All secrets in the result are for tests only.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launch, visitor } from "../tests/support/browser.js";

const [page, out] = process.argv.slice(2);
const browser = await launch();
const anna = await visitor(browser, { address: pathToFileURL(page).href });

async function start(names) {
  await anna.press("Start a draw");
  await anna.typeNames(names);
  await anna.press("Make the draw", names[0], `Yes, I am ${names[0]}: take my turn`);
}

await anna.follow("My key");
const key = await anna.text(".code");

await anna.follow("Start page");
await start(["Xan", "Yva", "Zef"]);
for (const name of ["Yva", "Zef"]) await anna.actFor(name);
await anna.press("Take the turn for Xan", "Take the turn for Yva");
const opened = await anna.open("Xan");

await anna.follow("Start page");
await start(["Anna", "Bram", "Carla", "Daan"]);
await anna.actFor("Daan");

const records = await anna.page.evaluate(async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const store = (await done(window.indexedDB.open("lootjes"))).transaction("records").objectStore("records");
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  const packed = (_, value) =>
    value instanceof Uint8Array ? { base64: window.btoa(String.fromCharCode(...value)) } : value;
  return JSON.stringify(Object.fromEntries(keys.map((name, place) => [name, values[place]])), packed);
});
writeFileSync(out, `${JSON.stringify({ key, opened, records: JSON.parse(records) }, null, 2)}\n`);
await browser.close();
