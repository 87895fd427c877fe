// Times every turn of two draws of twelve in Chromium, each person with storage of their own.
// A turn is all the waiting from dropping the file until the next file is ready. Run `web/build` first.

import { launch, visitor } from "../tests/support/browser.js";
import { written } from "../tests/support/files.js";

const names = Array.from({ length: 12 }, (_, k) => `Person ${String.fromCharCode(65 + k)}`);
const couples = names.map((name, k) => `${name},${k >> 1},${names[(k + 5) % 12]}`);
const CASES = [
  ["No rules (M1), three dealers", names.join("\n"), false],
  ["No rules (M1), everybody deals", names.join("\n"), true],
  ["Six couples and last year, three dealers", ["name,household,last year", ...couples].join("\n"), false],
];

/** Runs in the page, and adds up the time for which it shows "One moment". */
function startClock() {
  const app = window.document.getElementById("app");
  let since;
  window.waited = 0;
  window.clock ??= new window.MutationObserver(() => {
    const now = performance.now();
    window.waited += now - (since ?? now);
    since = app.hasAttribute("aria-busy") ? now : undefined;
  });
  window.clock.observe(app, { attributeFilter: ["aria-busy"] });
}

async function timeTurns(browser, roster, everybodyDeals) {
  const organiser = await visitor(browser);
  await organiser.drop(written("roster.csv", roster));
  await organiser.page.getByRole("switch", { name: "Everybody shuffles" }).setChecked(everybodyDeals);
  await organiser.press("Make the draw");
  let file = await organiser.download();

  const [people, times] = [new Map(), []];
  for (let last = organiser; ; ) {
    const [name] = await last.page.locator(".garland .awaited span").allInnerTexts();
    if (!name) break;
    const isNew = !people.has(name);
    if (isNew) people.set(name, await visitor(browser));
    last = people.get(name);
    await last.page.evaluate(startClock);
    file = await (isNew ? last.firstTurn(name, file) : last.laterTurn(name, file));
    times.push(await last.page.evaluate(() => window.waited / 1000));
  }
  for (const person of [organiser, ...people.values()]) await person.leave();
  return times.sort((a, b) => a - b);
}

const browser = await launch();
console.log(`Chromium ${browser.version()}`);
for (const [title, roster, everybodyDeals] of CASES) {
  const times = await timeTurns(browser, roster, everybodyDeals);
  const [median, slowest] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(2));
  console.log(`${title}: ${times.length} turns, median ${median} s, slowest ${slowest} s`);
}
await browser.close();
