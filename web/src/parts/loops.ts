// The picture of who gave to whom, once everybody has revealed.

import { type Child, h } from "../dom";
import { t } from "../words";
import { bullets, card, hint } from "./controls";

/** Names around a longer ring would overlap, so that loop is only written out. */
const MOST_IN_A_RING = 24;
const MOST_LETTERS = 11;

function cycles(pairs: [string, string][]): string[][] {
  const next = new Map(pairs);
  const found = [];
  for (const [start] of pairs) {
    const loop = [];
    let name: string | undefined = start;
    while (name !== undefined && next.has(name)) {
      loop.push(name);
      const giver: string = name;
      name = next.get(giver);
      next.delete(giver);
    }
    if (loop.length > 0) found.push(loop);
  }
  return found;
}

function shorten(name: string): string {
  const letters = Array.from(name);
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : name;
}

function ring(loop: string[]): Child {
  const radius = Math.min(45 + 7 * loop.length, 150);
  const step = (2 * Math.PI) / loop.length;
  const gap = 15 / radius;
  const at = (angle: number, r = radius): [number, number] => [r * Math.sin(angle), -r * Math.cos(angle)];
  const letters = Math.max(...loop.map((name) => shorten(name).length));
  const [wide, high] = [Math.max(radius + 24 + 10 * letters, 160), radius + 36];
  return h(
    "svg",
    { viewBox: `${-wide} ${-high} ${2 * wide} ${2 * high}`, "aria-hidden": "true" },
    loop.map((name, place) => {
      const angle = place * step;
      const end = angle + step - 1.5 * gap;
      const [cx, cy] = at(angle);
      const [x, y] = at(angle, radius + 20);
      const anchor = Math.abs(x) < 1 ? "middle" : x > 0 ? "start" : "end";
      const turned = `translate(${at(end).join()}) rotate(${(end * 180) / Math.PI})`;
      return [
        h("path", {
          class: "arc",
          d: `M${at(angle + gap).join()}A${radius} ${radius} 0 0 1 ${at(end).join()}`,
        }),
        h("path", { class: "tip", d: "M-3-8 10 1-3 8z", transform: turned }),
        h("circle", { cx, cy, r: 8 }),
        h("text", { x, y, "text-anchor": anchor }, shorten(name)),
      ];
    }),
  );
}

/** Loops once all of `people` are in `pairs`, and a list until then. */
export function revealed(pairs: [string, string][], left: string[], people: number): Child {
  if (pairs.length === 0) return null;
  const leavers = left.length > 0 && hint(t.loops.left(left));
  if (pairs.length < people) {
    return card(
      t.loops.partly(pairs.length, people),
      bullets(pairs.map((pair) => t.loops.drew(...pair))),
      leavers,
    );
  }
  const figures = cycles(pairs).map((loop) =>
    h(
      "figure",
      { class: "loop" },
      loop.length <= MOST_IN_A_RING && ring(loop),
      h("figcaption", {}, [...loop, loop[0]].join(" → ")),
    ),
  );
  return card(t.loops.title, figures, leavers);
}
