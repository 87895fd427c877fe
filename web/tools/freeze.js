// Freezes what the built page keeps in mid-party: `node tools/freeze.js OUT.json`.
// All secrets in the result are for tests only.

import { readFileSync, writeFileSync } from "node:fs";
import { launch, visitor } from "../tests/support/browser.js";
import { dumped } from "../tests/support/store.js";

const browser = await launch();
const [anna, bram] = [await visitor(browser), await visitor(browser)];

await anna.press("Start a draw");
await anna.typeNames(["Anna", "Bram", "Chloë", "Daan"]);
await anna.pressIn("Which one are you?", "Anna", "Make the invitation");
await bram.drop(await anna.download());
await bram.signUp("Bram", "Warm socks");
await bram.signUpFor("Chloë");
await anna.drop(await bram.download());
await anna.press("Draw the names");
await bram.drop(await anna.download());
await bram.press("Yes, I will shuffle");

// Both have shuffled, but Anna does not have Bram's steps yet, and Daan has not signed up.
const backup = readFileSync(await bram.download("Download my backup")).toString("base64");
const stores = { anna: await dumped(anna), bram: await dumped(bram) };

await anna.drop(await bram.download());
await bram.drop(await anna.download());
const opened = { Anna: await anna.peek("Anna") };
for (const name of ["Bram", "Chloë"]) opened[name] = await bram.peek(name);

writeFileSync(process.argv[2], `${JSON.stringify({ opened, backup, stores }, null, 2)}\n`);
await browser.close();
