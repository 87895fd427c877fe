// Makes docs/web.png: three screens of one real draw, at the width of a phone. Run `web/build` first.

import { join } from "node:path";
import { launch, PHONE, visitor } from "../tests/support/browser.js";
import { REPOSITORY, written } from "../tests/support/files.js";

const ROSTER = `name,household,wishes
Anna,1,A good thriller
Bram,1,Warm socks
Chloë,2,"Tea, and a big mug to drink it from"
Daan,2,Anything with chocolate
Oma,,Bulbs for the garden
Gijs,,A kite`;

const browser = await launch();
const anna = await visitor(browser, { deviceScaleFactor: 1.5 });
const shots = [await anna.page.screenshot()];

await anna.drop(written("family.csv", ROSTER));
await anna.page.getByLabel("A note for everybody").fill("24 December, about €20");
await anna.press("Make the draw", "Anna", "Yes, I am Anna: take my turn");
for (const name of ["Bram", "Chloë", "Gijs"]) await anna.actFor(name);
shots.push(await anna.page.screenshot());

for (const name of ["Daan", "Oma"]) await anna.actFor(name);
const turn = anna.page.getByRole("button", { name: "Take the turn" }).first();
while (await turn.count()) await anna.press(await turn.innerText());
await anna.download();
await anna.reload();
await anna.page.emulateMedia({ colorScheme: "dark" });
shots.push(await anna.page.screenshot());

const sheet = await browser.newPage({ viewport: { width: 3 * PHONE.width + 48, height: PHONE.height } });
const picture = (shot) =>
  `<img width="${PHONE.width}" style="border-radius: 20px" src="data:image/png;base64,${shot.toString("base64")}">`;
await sheet.setContent(`<body style="margin: 0; display: flex; gap: 24px">${shots.map(picture).join("")}`);
await sheet.screenshot({ path: join(REPOSITORY, "docs/web.png"), omitBackground: true });
await browser.close();
