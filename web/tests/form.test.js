// The host's form: rosters, rules and last year.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, visitor } from "./support/browser.js";
import { Terminal, written } from "./support/files.js";

const browser = await launch();
after(() => browser.close());

const RULES = "Who must not draw whom?";
const rules = (host) =>
  host
    .card(RULES)
    .locator(".list li")
    .evaluateAll((rows) => rows.map((row) => row.firstChild.data));

async function form(names) {
  const host = await visitor(browser);
  await host.press("Start a draw");
  await host.typeNames(names);
  return host;
}

/** What the command line makes of the party, once `dealer` has signed up and the host has drawn. */
async function planOf(host, name, dealer) {
  const terminal = new Terminal();
  await host.pressIn("Which one are you?", name, "Make the invitation");
  const file = await host.download();
  terminal.run("join", file, "--as", dealer);
  await host.drop(file);
  await host.press("Draw the names");
  return terminal.json("plan", await host.download());
}

test("a roster can be dropped, mended and given last year's draw", async () => {
  const anna = await visitor(browser);
  await anna.drop(
    written("list.csv", "name,household,shoes\nAda,x,1\nBo,x,2\nCy,,3\nDi,,4\nEd,,5\nFay,,6\n"),
  );
  await anna.sees("Not used: shoes.");
  await anna.typeNames(["bo"]);
  assert.match(await anna.dismiss(), /Bo is on the list already/);
  await anna.page.locator("#names").fill("");
  await anna.pressIn(RULES, "Cy", "Di", "Ed", "Fay");
  await anna.sees("No draw is possible");
  await anna.pressIn(RULES, "Remove: Cy, Di, Ed and Fay do not draw each other.", "Remove", "Fay");
  await anna.reload();

  const old = new Terminal();
  const lastYear = old.turns(old.plan("Cy\nDi\nEd"), "Cy", "Di", "Ed", "Cy", "Di");
  old.run("reveal", lastYear, "--as", "Cy");
  await anna.drop(lastYear);
  await anna.sees("That file does not show whom Di and Ed drew");
  const { people, forbidden } = await planOf(anna, "Ada", "Cy");
  assert.deepEqual(people, ["Ada", "Bo", "Cy", "Di", "Ed"]);
  assert.deepEqual([forbidden.Ada, forbidden.Cy], [["Bo"], [old.json("audit", lastYear).revealed.Cy]]);
  await anna.leave();
});

test("last year's pairs are those that really gave, after a leave", async () => {
  const [names, old] = [["Ada", "Bo", "Cy", "Di", "Ed"], new Terminal()];
  const file = old.turns(old.plan(names.join("\n"), "--dealers", "Di,Ed"), ...names, "Di");
  old.run("leave", file, "--as", "Ed", "--yes");
  const stayed = names.slice(0, 4);
  const gave = stayed.map((name) => [old.json("open", file, "--as", name).recipient]);
  for (const name of stayed) old.run("reveal", file, "--as", name);
  const anna = await form(names);
  await anna.drop(file);
  const { forbidden } = await planOf(anna, "Ada", "Bo");
  assert.deepEqual(
    stayed.map((name) => forbidden[name]),
    gave,
  );
  await anna.leave();
});

test("a tapped household counts at once, a second one asks before it takes a member, and all can be undone", async () => {
  const anna = await form(["Ada", "Bo", "Cy", "Di", "Ed", "Fay"]);
  await anna.pressIn(RULES, "Ada", "Bo");
  assert.deepEqual(await rules(anna), ["Ada and Bo do not draw each other."]);
  await anna.pressIn(RULES, "Next household", "Cy", "Bo");
  assert.match(await anna.dismiss(), /Ada and Bo are a household already/);
  assert.deepEqual(await rules(anna), ["Ada and Bo do not draw each other."]);
  await anna.pressIn(RULES, "Bo");
  await anna.press("Yes");
  assert.deepEqual(await rules(anna), ["Cy, Ada and Bo do not draw each other."]);

  await anna.pressIn(RULES, "Remove", "Fay");
  await anna.press("Start over");
  assert.equal(await anna.button("Ada").count(), 0);
  await anna.press("Undo", "Undo", "Undo");
  await anna.sees("Ada, Bo, Cy, Di, Ed and Fay");
  assert.deepEqual(await rules(anna), ["Ada and Bo do not draw each other."]);
  await anna.leave();
});

test("typed rules count, also for people who are on the list already", async () => {
  const anna = await form(["Ada =Cy", "Bo", "Cy", "Di"]);
  await anna.typeNames(["Ed & Bo", "Di !Ed"]);
  const written = ["Bo and Ed do not draw each other.", "Ada draws Cy.", "Di does not draw Ed."];
  assert.deepEqual(await rules(anna), written);
  const { forbidden } = await planOf(anna, "Ada", "Bo");
  assert.deepEqual([forbidden.Ada, forbidden.Di], [["Bo", "Di", "Ed"], ["Ed"]]);
  await anna.leave();
});

test("a name can be corrected or removed later, and a sign-up outlasts that", async () => {
  const [anna, bo] = [await form(["Ada", "Bo", "Cy", "Di"]), new Terminal()];
  await anna.pressIn("Which one are you?", "Ada", "Make the invitation");
  const file = await anna.download();
  bo.run("join", file, "--as", "Bo");
  await anna.drop(file);
  await anna.press("Change the list", "Correct a name");
  await anna.page.getByLabel("Whose name?").selectOption("Bo");
  await anna.page.getByLabel("New name").fill("Beau");
  await anna.tap(anna.page.locator("dialog .primary"));
  await anna.pressIn(RULES, "Remove", "Di");
  await anna.press("Save the list");
  await anna.sees("You shuffle together with Beau");
  assert.deepEqual(bo.json("status", await anna.download()).not_signed_up, ["Cy"]);
  await anna.leave();
});

test("a couple that was typed as one name can be split, and an undo gives the typed text back", async () => {
  const typed = ["Ada en Bo", "Cy", "Di"];
  const anna = await form(typed);
  await anna.checkAccess("one-seat");
  await anna.press("Make them two people");
  assert.deepEqual(await rules(anna), ["Ada and Bo do not draw each other."]);
  await anna.press("Undo", "Undo");
  assert.equal(await anna.page.locator("#names").inputValue(), typed.join("\n"));
  await anna.leave();
});
