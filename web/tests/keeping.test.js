// What a browser keeps, what it says when it may not, and how long texts fit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, visitor } from "./support/browser.js";
import { assertFits, scratch, Terminal, written } from "./support/files.js";

const browser = await launch();
after(() => browser.close());

const FOUR = "Anna\nBram\nCarla\nDaan";

test("what release 0.1.0 stored still opens, and its draw finishes", async () => {
  const frozen = readFileSync(join(import.meta.dirname, "release/0.1.0.json"), "utf8");
  const [{ key, opened }, anna, others] = [JSON.parse(frozen), await visitor(browser), new Terminal()];
  await anna.page.evaluate(async (frozen) => {
    const unpacked = (_, value) =>
      value?.base64 ? Uint8Array.from(window.atob(value.base64), (c) => c.charCodeAt(0)) : value;
    const request = window.indexedDB.open("lootjes", 1);
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction("records", "readwrite");
    for (const [name, value] of Object.entries(JSON.parse(frozen, unpacked).records)) {
      transaction.objectStore("records").put(value, name);
    }
    await new Promise((done) => (transaction.oncomplete = done));
  }, frozen);
  await anna.reload();

  await anna.follow("Xan, Yva and Zef");
  const { recipient, fingerprint } = await anna.open("Xan");
  assert.deepEqual({ recipient, fingerprint }, opened);
  await anna.follow("My key");
  assert.equal(await anna.text(".code"), key);

  await anna.follow("Start page");
  await anna.follow("Anna, Bram, Carla and Daan");
  const unlocked = await anna.laterTurn("Anna", others.turns(await anna.download(), "Bram", "Carla"));
  const file = others.turns(unlocked, "Bram");
  await anna.drop(file);
  const cards = {};
  for (const name of ["Anna", "Daan"]) cards[name] = (await anna.open(name)).recipient;
  for (const name of ["Bram", "Carla"]) cards[name] = others.json("open", file, "--as", name).recipient;
  assertFits(cards);
  await anna.press("Check this draw");
  assert.equal(await anna.title(), "All is in order");
  await anna.leave();
});

test("a database that closes behind the page's back is opened again", async () => {
  const before = () => {
    const transaction = window.IDBDatabase.prototype.transaction;
    window.IDBDatabase.prototype.transaction = function (...args) {
      return transaction.apply((window.database = this), args);
    };
  };
  const anna = await visitor(browser, { before });
  await anna.drop(new Terminal().plan(FOUR));
  await anna.page.evaluate(() => window.database.close());
  await anna.firstTurn("Anna");
  await anna.reload();
  assert.equal(await anna.title(), "Waiting for Bram");
  await anna.leave();
});

test("inside a chat app, people are sent to their real browser before they take a name", async () => {
  const file = join(scratch(), "party.lootjes");
  new Terminal().run("invite", written("names.txt", FOUR), "--as", "Anna", "-o", file);
  const phone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148";
  for (const [ending, warned] of [
    ["Instagram 320.0", 1],
    ["Safari/604.1", 0],
  ]) {
    const bram = await visitor(browser, { userAgent: `${phone} ${ending}` });
    await bram.drop(file);
    await bram.press("Bram");
    assert.equal(await bram.page.getByText("Open in browser").count(), warned);
    await bram.leave();
  }
});

test("a draw that was drawn again is marked as replaced, and removing one says what is lost", async () => {
  const anna = await visitor(browser);
  await anna.firstTurn("Anna", new Terminal().plan(FOUR));
  await anna.press("Somebody does not answer? Draw again without them");
  await anna.pressIn("Who must not draw whom?", "Remove", "Bram");
  await anna.press("Make the draw", "Anna");
  await anna.sees("No longer in: Bram.");
  await anna.follow("Start page");
  assert.match(await anna.text(".list"), /Carla and Daan\s+still to be sent on[^]*Daan\s+replaced/);
  await anna.checkAccess("draws");
  await anna.tap(anna.button("Remove").first());
  assert.match(await anna.dismiss(), /The others do not have your latest step or wish yet/);
  await anna.follow("Anna, Bram, Carla and Daan");
  assert.equal(await anna.title(), "This draw was replaced");
  await anna.leave();
});

test("a parent takes all of this phone's turns at once, and is not told to send the file to a child", async () => {
  const [anna, others] = [await visitor(browser), new Terminal()];
  await anna.firstTurn("Anna", others.plan(FOUR));
  for (const name of ["Bram", "Carla"]) await anna.actFor(name);
  await anna.sees("Send the file to Daan");
  await anna.drop(others.turns(await anna.download(), "Daan"));
  await anna.tap(anna.page.getByRole("button", { name: "Take the turn for" }));
  assert.equal(await anna.title(), "The names are drawn!");
  await anna.open("Bram");
  await anna.page.evaluate(() => window.document.dispatchEvent(new window.Event("visibilitychange")));
  await anna.page.locator(".letter").waitFor({ state: "detached" });
  await anna.leave();
});

test("each file that is checked gets its verdict", async () => {
  const [judge, good] = [await visitor(browser), new Terminal().plan(FOUR)];
  await judge.follow("Check a file");
  await judge.drop(
    good,
    written("cut.lootjes", readFileSync(good).subarray(0, -1)),
    written("notes.txt", "Socks"),
  );
  assert.equal(await judge.title(), "Something is wrong");
  assert.match(
    await judge.text(),
    /cut\.lootjes: This file is damaged[^]*draw\.lootjes[^]*Nothing is damaged[^]*notes\.txt\s+This is not the file of a draw/,
  );
  await judge.checkAccess("verdicts");
  await judge.leave();
});

test("a long name is not broken on a phone, and a long wish fits on the printed card", async () => {
  const [anna, others] = [await visitor(browser, { viewport: { width: 340, height: 700 } }), new Terminal()];
  const names = ["Anna", "Wolfeschlegelsteinhausen", "Carla"];
  const wish = "A thing that I would like\n".repeat(38).trim();
  const people = names.map((name) => `[[person]]\nname = "${name}"\nwishes = """${wish}"""`);
  people[0] += `\nmust = "${names[1]}"`;
  let file = await anna.firstTurn("Anna", others.plan(people.join("\n"), "--dealers", `Anna,Carla`));
  const lines = (selector) =>
    anna.page.locator(selector, { hasText: names[1] }).evaluate((element) => {
      const range = new window.Range();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    });
  assert.equal(await lines(".garland span"), 1);
  for (let next; (next = others.json("status", file).waiting_for[0]);) {
    file = next === "Anna" ? await anna.laterTurn(next, file) : others.turns(file, next);
  }
  await anna.open("Anna", file);
  assert.equal(await lines(".recipient"), 1);
  await anna.sees("The organiser wrote down for them:");
  await anna.checkAccess();

  await anna.page.evaluate(() => (window.print = () => undefined));
  await anna.press("Close the envelope", "Print as a folded card");
  await anna.page.setViewportSize({ width: 718, height: 1000 });
  await anna.page.emulateMedia({ media: "print" });
  const [panel, letter] = [anna.page.locator(".sheet > :last-child"), anna.page.locator(".sheet .letter")];
  const [outer, inner] = [await panel.boundingBox(), await letter.boundingBox()];
  assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height);
  assert.equal((await letter.innerText()).match(/A thing/g).length, 38);
  await anna.leave();
});
