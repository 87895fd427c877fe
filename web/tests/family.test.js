// One draw of format 1 from start to finish: three people in browser profiles of their own, two on the command line.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withProfile } from "./support/browser.js";
import { scratch, Terminal } from "./support/files.js";

const EVE = "<img src onerror>";
const NAMES = ["Anna", "Bram", "Chloë", "Daan", EVE];

test("a family of five draws, across browsers and terminals", async (t) => {
  const folders = { Anna: scratch(), Bram: scratch(), [EVE]: scratch() };
  const browsers = {};
  t.after(() => Promise.all(Object.values(browsers).map(({ page }) => page.context().close())));
  for (const [name, folder] of Object.entries(folders)) browsers[name] = await withProfile(folder);
  const terminals = { Chloë: new Terminal(), Daan: new Terminal() };
  const { Bram: bram, [EVE]: eve } = browsers;
  const status = () => terminals.Daan.json("status", file);
  const cards = {};
  let file;

  await t.test("Anna reads the plan, and takes the first turn", async () => {
    const anna = browsers.Anna;
    await anna.checkAccess("offline-home");
    const roster = `Anna & Bram\nChloë\nDaan !Anna\n${EVE}`;
    await anna.drop(terminals.Daan.plan(roster, "--dealers", "3", "--note", "<b>20 euros</b>"));

    await anna.press("Anna");
    assert.equal(await anna.title(), "Are you Anna?");
    await anna.sees("Anna, Chloë and Daan shuffle.");
    await anna.sees("in 16 ways");
    assert.match(await anna.text(), /Anna and Bram do not draw each other.\s+Daan does not draw Anna./);
    await anna.checkAccess("old-consent");
    await anna.page.getByLabel("Any wishes?").fill("Warm <i>socks</i>");
    await anna.press("Yes, I am Anna: take my turn");
    assert.match(await anna.text(), /Send the file to Chloë, Bram or <img/);
    assert.equal(await anna.text(".garland .had span"), "Anna");
    await anna.checkAccess("old-turns");
    file = await anna.download();

    const { people, forbidden } = terminals.Daan.json("plan", file);
    assert.deepEqual(people, NAMES);
    assert.deepEqual([forbidden.Anna, forbidden.Bram, forbidden.Daan], [["Bram"], ["Anna"], ["Anna"]]);
  });

  await t.test("turns taken side by side merge when their files are dropped together", async () => {
    await bram.pick("Open the file", file);
    const copies = [
      await bram.firstTurn("Bram"),
      await eve.firstTurn(EVE, file),
      terminals.Chloë.turns(file, "Chloë"),
    ];
    await browsers.Anna.drop(...copies);
    assert.equal(await browsers.Anna.title(), "Waiting for Daan");
    file = terminals.Daan.turns(await browsers.Anna.download(), "Daan");
  });

  await t.test("a reload and a restart of the browser in mid-draw lose nothing", async () => {
    await browsers.Anna.drop(file);
    await browsers.Anna.reload();
    assert.equal(await browsers.Anna.title(), "It is your turn");
    await browsers.Anna.leave();
    browsers.Anna = await withProfile(folders.Anna);
    await browsers.Anna.follow("Anna, Bram, Chloë");
    file = await browsers.Anna.laterTurn("Anna");
  });

  await t.test("the draw finishes, and all five cards fit together", async () => {
    for (let next = status().waiting_for[0]; next; next = status().waiting_for[0]) {
      file = terminals[next]?.turns(file, next) ?? (await browsers[next].laterTurn(next, file));
    }
    await bram.drop(file);
    assert.equal(await bram.page.locator(".letter").count(), 0, "the card is hidden until it is tapped");
    await bram.checkAccess();
    for (const name of NAMES) {
      cards[name] =
        terminals[name]?.json("open", file, "--as", name) ?? (await browsers[name].open(name, file));
    }
    await bram.checkAccess();

    assert.deepEqual(NAMES.map((name) => cards[name].recipient).sort(), NAMES.toSorted());
    const forbidden = { Anna: "Bram", Bram: "Anna", Daan: "Anna" };
    for (const name of NAMES) {
      const { recipient, fingerprint, wishes } = cards[name];
      assert.ok(recipient !== name && recipient !== forbidden[name], `${name} drew ${recipient}`);
      assert.equal(fingerprint, status().fingerprint);
      assert.equal(wishes || null, recipient === "Anna" ? "Warm <i>socks</i>" : null);
    }
  });

  await t.test("once all have revealed, the loops are drawn", async () => {
    for (const [name, terminal] of Object.entries(terminals)) terminal.run("reveal", file, "--as", name);
    for (const [name, person] of Object.entries(browsers)) {
      await person.drop(file);
      await person.unfold("Wishes and more");
      await person.press("Reveal", "Yes, reveal it");
      file = await person.download();
      assert.equal(terminals.Daan.json("audit", file).revealed[name], cards[name].recipient);
    }
    const loops = (await eve.page.locator(".loop:has(svg) figcaption").allInnerTexts()).join("\n");
    for (const name of NAMES) assert.ok(loops.includes(`${name} → ${cards[name].recipient}`));
    await eve.checkAccess();
  });

  await t.test("markup stayed text, and no browser made a request", async () => {
    assert.equal(await eve.text(".heading p"), "<b>20 euros</b>");
    assert.equal(await eve.envelope(EVE).count(), 1);
    for (const person of Object.values(browsers)) {
      assert.equal(await person.page.locator("img, b, i").count(), 0);
      assert.deepEqual(person.mishaps, []);
    }
  });
});
