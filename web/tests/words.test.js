// Whatever the library can report must have words in the page. The types make Dutch follow English.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REPOSITORY } from "./support/files.js";

const REPORTS = [
  "Error",
  "PlanError",
  "Remedy",
  "Warning",
  "Note",
  "Trouble",
  "RosterCause",
  "RosterWarning",
];
/** These answer options that only the command line has, or wrap another report. */
const OUT_OF_REACH = [
  ...["plan", "dealer_count", "unknown_dealer", "dealer_twice", "bad_risk"],
  ...["wrong_method", "conflict", "needs_narrow", "no_teams"],
];

test("every error, warning and note of the library is worded", () => {
  const read = (path) => readFileSync(join(REPOSITORY, path), "utf8");
  const files = readdirSync(join(REPOSITORY, "src"), { recursive: true }).filter((name) =>
    name.endsWith(".rs"),
  );
  const library = files.map((name) => read(join("src", name))).join("");
  const worded = read("web/src/words/reports.ts");

  const kinds = REPORTS.flatMap((name) => {
    const [, body] = library.match(new RegExp(`^pub enum ${name} \\{([^]*?)^\\}`, "m"));
    return body.match(/^ {4}[A-Z]\w+/gm).map((variant) =>
      variant
        .trim()
        .replace(/\B[A-Z]/g, "_$&")
        .toLowerCase(),
    );
  });
  assert.deepEqual(
    kinds.filter((kind) => !OUT_OF_REACH.includes(kind) && !worded.includes(`\n  ${kind}: `)),
    [],
  );
});
