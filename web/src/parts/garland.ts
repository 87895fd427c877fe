// The picture of who has had their turn: a bauble for each person.

import { type Child, h, svg } from "../dom";
import type { View } from "../engine/types";
import { t } from "../words";
import { hint } from "./controls";

type State = "awaited" | "had" | "later";

/** Beyond this a garland is a wall, so only the first who are awaited hang in it. */
const MOST_BAUBLES = 60;
const MARKS: Record<State, string> = {
  awaited: "m40 29 3.1 6.9 7.4.8-5.5 5 1.5 7.4-6.5-3.8-6.5 3.8 1.5-7.4-5.5-5 7.4-.8z",
  had: "m32 40 6 6 10-12",
  later: "",
};

function bauble(name: string, state: State): HTMLElement {
  return h(
    "li",
    { class: state },
    // The twine runs past the edges, and is cut where the neighbour's begins.
    svg(
      "svg",
      { viewBox: "0 0 80 64", "aria-hidden": "true" },
      svg("path", { class: "twine", d: "M-80 2Q40 18 160 2" }),
      svg(
        "g",
        { class: "bauble" },
        svg("path", { class: "cap", d: "M40 11v5h-4v6h8v-6h-4" }),
        svg("circle", { class: "ball", cx: 40, cy: 40, r: 19 }),
        MARKS[state] && svg("path", { class: "mark", d: MARKS[state] }),
      ),
    ),
    h("span", {}, name),
    h("small", {}, t.garland[state]),
  );
}

export function garland({ people, audit: { progress } }: View): Child {
  const awaited = new Set(progress.waiting_for);
  const everybody = people.map((name, seat): [string, State] => [
    name,
    awaited.has(name) ? "awaited" : progress.turns[seat] ? "had" : "later",
  ]);
  const shown =
    people.length <= MOST_BAUBLES
      ? everybody
      : everybody.filter(([, state]) => state === "awaited").slice(0, MOST_BAUBLES);
  const list = h(
    "ul",
    { class: "garland" },
    shown.map(([name, state]) => bauble(name, state)),
  );
  // Rows of equal length, so that nobody hangs alone in the last one.
  const across = (most: number): string => String(Math.ceil(shown.length / Math.ceil(shown.length / most)));
  list.style.setProperty("--narrow", across(4));
  list.style.setProperty("--wide", across(7));
  return [list, hint(t.garland.count(progress.turns.filter((turns) => turns > 0).length, people.length))];
}
