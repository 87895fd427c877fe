// Shows what the library reports, in the reader's language.

import { type Child, h } from "../dom";
import type { Problem } from "../engine/types";
import { t } from "../words";
import { fold } from "./controls";

/** Kinds whose particulars exist only in the library's English. */
const WITH_DETAILS = new Set(["unsound", "limit", "refused", "crashed", "storage", "toml"]);

export function details(english: string): Child {
  return english && fold(t.details, "", h("p", { lang: "en", class: "lines" }, english));
}

export function told(problem: Problem): Child {
  const wording = (t.reports as Record<string, ((report: unknown) => string) | undefined>)[problem.kind];
  if (!wording) return h("p", { lang: "en" }, problem.english);
  return [
    h(
      "p",
      { class: "lines" },
      problem.file && `${problem.file}: `,
      problem.line ? t.line(problem.line) : "",
      wording(problem),
    ),
    WITH_DETAILS.has(problem.kind) && details(problem.english),
  ];
}
