// A plan in plain words, for the organiser and for everybody who is asked to agree to it.

import { type Child, h } from "../dom";
import type { Advice, Roster } from "../engine/types";
import { t } from "../words";
import { bullets, notice } from "./controls";
import { told } from "./told";

export function adviceInWords(advice: Advice, people: number): Child {
  return [
    bullets([
      t.plan.dealers(advice.dealers, advice.dealers.length === people),
      t.plan.effort(advice.turns, advice.hand_offs, advice.bytes),
      t.plan.outcomes(advice.outcomes, advice.outcomes_log10),
    ]),
    advice.warnings.map((warning) => notice("warn", told(warning))),
    advice.notes.map((note) => h("div", { class: "soft" }, told(note))),
  ];
}

export function planInWords(roster: Roster, advice: Advice): Child {
  const { people, households } = roster;
  const rules = [
    ...households.map((members) => t.plan.household(members)),
    ...people.filter(({ not }) => not.length > 0).map(({ name, not }) => t.plan.exclusion(name, not)),
  ];
  const pinned = people.filter(({ key }) => key).map(({ name }) => name);
  return [
    h("h3", {}, t.plan.who),
    bullets([
      t.plan.people(people.map(({ name }) => name)),
      ...(rules.length > 0 ? rules : [t.plan.noRules]),
      ...(pinned.length > 0 ? [t.plan.pinned(pinned)] : []),
    ]),
    h("h3", {}, t.plan.how),
    adviceInWords(advice, people.length),
  ];
}
