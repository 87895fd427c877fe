// What is public of a party, in words and pictures.

import type { Child } from "../dom";
import type { Inspection, PartyAlert, PartyAttendee, PartyView, Planned } from "../engine/types";
import { bullets, card, checkWords, hint, notice, text } from "../parts/controls";
import { type Bauble, garland } from "../parts/garland";
import { revealed } from "../parts/loops";
import { notesInWords, rulesInWords } from "../parts/plan";
import { told, warnings } from "../parts/told";
import { t } from "../words";

/** These are what a new phone or a late joiner leaves behind, and alarm nobody else. */
const CALM = new Set<PartyAlert["kind"]>(["exposed", "renamed", "list_changed"]);
const GRAVE = new Set<PartyAlert["kind"]>(["deals_in_your_name", "newer_release"]);

export function alerts(all: PartyAlert[]): Child {
  const distinct = [...new Map(all.map((alert) => [t.alert(alert), alert.kind]))];
  return distinct.map(([words, kind]) =>
    CALM.has(kind) ? hint(words) : notice(GRAVE.has(kind) ? "bad" : "warn", words),
  );
}

export const isCalm = ({ kind }: PartyAlert): boolean => CALM.has(kind);

/** What concerns one person's card stands beside that card. */
export const isForTheTop = ({ kind }: PartyAlert): boolean =>
  !CALM.has(kind) && kind !== "your_name_claimed" && kind !== "your_card_exposed";

export const faultInWords = ({ fault }: PartyView): Child =>
  fault && notice("bad", told({ kind: "cheated", cheat: fault, english: fault.reason }));

function bauble(view: PartyView, { name, role, tickets, has_card }: PartyAttendee): Bauble {
  const caption = t.people.states;
  if (view.waiting_for.includes(name)) return { name, state: "awaited", caption: caption.awaited };
  if (role === "left") return { name, state: "later", caption: caption.left };
  if (tickets.length === 0) return { name, state: "later", caption: caption.absent };
  if (view.contested.includes(name)) return { name, state: "awaited", caption: caption.contested };
  if (role === "helper" || role === "handed_back") return { name, state: "had", caption: caption[role] };
  return { name, state: "had", caption: has_card ? caption.dealt : caption.here };
}

export const people = (view: PartyView): Child => garland(view.people.map((person) => bauble(view, person)));

/** Who gives to whom, as far as that is public. A card that is handed back is public too, but no gift yet. */
export function gifts({ gifts: pairs, silent, left, handed_back, stage }: PartyView): Child {
  const given = pairs.filter(([giver]) => stage === "revealed" || !handed_back.includes(giver));
  return revealed(given, left, pairs.length + silent.length);
}

/** All of a plan that can change its outcome. */
export function outlineInWords({ outline, advice }: Planned): Child {
  const { people: givers, left_out, households, exclusions, pins, dealers } = outline;
  return [
    bullets([
      t.plan.people(givers),
      left_out.length > 0 && t.start.leftOut(left_out),
      ...households.map(t.plan.household),
      ...exclusions.map(([giver, others]) => t.plan.exclusion(giver, others)),
      pins.length > 0 && t.plan.pinned(pins.map(([name]) => name)),
    ]),
    text(t.plan.dealers(dealers, false)),
    notesInWords(advice),
  ];
}

export function rulesOf({ rules, plan }: Inspection): Child {
  return [
    rulesInWords(rules),
    plan && [
      text(t.plan.dealers(plan.outline.dealers, false)),
      warnings(plan.advice.warnings),
      notesInWords(plan.advice),
    ],
  ];
}

export function verdict(inspection: Inspection): Child {
  const { view } = inspection;
  return [
    card(
      view.hand && view.stage === "signing_up" ? t.audit.kinds.deck : t.audit.kinds.draw,
      faultInWords(view) ?? notice("good", t.audit.soundHelp(view.records)),
      view.strays.length > 0 && notice("warn", t.audit.strays(view.strays.length)),
      alerts(view.warnings),
      !view.fault && text(view.done ? t.audit.finished : t.audit.unfinished(view.waiting_for)),
      view.hand && hint(t.games.elsewhere),
      rulesOf(inspection),
      hint(t.audit.limits),
    ),
    view.fingerprint && card(t.envelope.words, hint(t.envelope.wordsHelp), checkWords(view.fingerprint)),
    gifts(view),
  ];
}
