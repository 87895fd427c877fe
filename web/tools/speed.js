// Times every turn of two draws of twelve in Chromium, each person with storage of their own.
// A turn is all the waiting from dropping the file until the next file is ready. Run `web/build` first.

import { launch, visitor } from "../tests/support/browser.js";
import { written } from "../tests/support/files.js";

const names = Array.from({ length: 12 }, (_, k) => `Person ${String.fromCharCode(65 + k)}`);
const couples = names.map((name, k) => `${name},${k >> 1},${names[(k + 5) % 12]}`);
const CASES = [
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

/** The seconds of processor time that the pages and their workers have used. A busy machine disturbs this less. */
async function processorTime(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
}

async function timeTurns(browser, roster, everybodyDeals) {
  const organiser = await visitor(browser);
  await organiser.drop(written("roster.csv", roster));
  await organiser.page.getByRole("switch", { name: "Everybody shuffles" }).setChecked(everybodyDeals);
  await organiser.press("Make the draw");
  let file = await organiser.download();

  const [people, waits, work] = [new Map(), [], []];
  const session = await browser.newBrowserCDPSession();
  for (let last = organiser; ;) {
    const [name] = await last.page.locator(".garland .awaited span").allInnerTexts();
    if (!name) break;
    const isNew = !people.has(name);
    if (isNew) people.set(name, await visitor(browser));
    last = people.get(name);
    await last.page.evaluate(startClock);
    const before = await processorTime(session);
    file = await (isNew ? last.firstTurn(name, file) : last.laterTurn(name, file));
    work.push((await processorTime(session)) - before);
    waits.push(await last.page.evaluate(() => window.waited / 1000));
  }
  for (const person of [organiser, ...people.values()]) await person.leave();
  return { waits, work };
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(2));
  return `median ${sorted[sorted.length >> 1]} s, slowest ${sorted.at(-1)} s`;
}

const browser = await launch();
console.log(`Chromium ${browser.version()}`);
for (const [title, roster, everybodyDeals] of CASES.filter(([title]) =>
  title.includes(process.argv[2] ?? ""),
)) {
  const { waits, work } = await timeTurns(browser, roster, everybodyDeals);
  console.log(`${title}, ${waits.length} turns. Waiting: ${summary(waits)}. Processor: ${summary(work)}.`);
}
await browser.close();
