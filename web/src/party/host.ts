// What only the host does: start the draw, draw again, and mend.

import type { Child } from "../dom";
import { startDraft } from "../draft";
import { call } from "../engine/client";
import type { Choices, Offer, Own, PartyView } from "../engine/types";
import { button, card, choice, fold, hint, notice, nowCard, text, toggle } from "../parts/controls";
import { told, warnings } from "../parts/told";
import { go, work } from "../shell";
import { t } from "../words";
import { nudge } from "./carrying";
import { alerts, outlineInWords } from "./describe";
import type { Session } from "./session";

/** Refusals that only mean that people have still to do something. */
const PATIENCE = new Set([
  "no_second_dealer",
  "too_few_people",
  "nothing_handed_back",
  "pool_cannot_work",
  "empty_pool",
]);

export function editList(session: Session): void {
  work(async () => {
    startDraft((await call("inspect", session.id)).rules, { kind: "list", id: session.id });
    go("new");
  });
}

/** `silent` are dealers who do not answer, and should not be proposed again. */
export function setRedrawing(session: Session, on: boolean, silent: string[] = []): void {
  session.redrawing = on;
  session.choices.dealer = null;
  work(async () => {
    await session.update();
    if (silent.length === 0) return;
    session.choices.dealer = session.offer?.dealers.find((name) => !silent.includes(name)) ?? null;
    await session.update();
  });
}

function moreChoices(session: Session, view: PartyView, { plan, dealers }: Offer): Child {
  const { choices } = session;
  const choose = (change: Partial<Choices>): void => {
    Object.assign(choices, change);
    work(() => session.update());
  };
  const flag = (name: "signed_up_only" | "one_loop" | "narrow"): Child =>
    toggle(...t.start.choices[name], choices[name], (on) => choose({ [name]: on }));
  const dealer = { value: choices.dealer ?? plan?.outline.dealers.find((name) => name !== view.host) ?? "" };
  const years = { value: String(choices.years ?? view.years) };
  const signedUp = view.people.filter(({ name, tickets }) => name !== view.host && tickets.length > 0);
  const candidates = [...new Set([...dealers, ...signedUp.map(({ name }) => name)])];
  return fold(
    t.start.more,
    "",
    candidates.length > 0 &&
      choice(
        t.start.dealer,
        dealer,
        candidates.map((name) => [name, name]),
        () => choose({ dealer: dealer.value }),
      ),
    view.years > 0 &&
      choice(
        t.start.years,
        years,
        Array.from({ length: view.years + 1 }, (_, count) => [String(count), String(count)]),
        () => choose({ years: Number(years.value) }),
      ),
    !choices.mend && [
      view.not_signed_up.length > 0 && flag("signed_up_only"),
      flag("one_loop"),
      flag("narrow"),
    ],
    plan && outlineInWords(plan),
  );
}

export function planCard(session: Session, view: PartyView, host: Own, offer: Offer): Child {
  const { plan, problem } = offer;
  const { mend } = session.choices;
  const first = view.stage === "signing_up";
  const start = (id: string) => (): void => work(() => session.act(host, { kind: "start", plan: id }));
  const absent = plan?.outline.not_signed_up ?? [];
  return (plan ? nowCard : card)(
    mend ? t.mend.title(view.newcomers) : first ? t.start.title : t.redo.button,
    mend && text(t.mend.help(view.handed_back)),
    view.failed && text(t.start.failed),
    problem && (PATIENCE.has(problem.kind) ? told(problem) : notice("bad", told(problem))),
    plan && [
      !mend && text(t.start.why(plan.outline.dealers.filter((name) => name !== view.host))),
      absent.length > 0 && hint(t.start.without(absent)),
      !mend && view.fingerprint && notice("warn", t.start.replacesCards),
      alerts(plan.outline.alerts.filter(({ kind }) => kind !== "redrawn")),
      warnings(plan.advice.warnings),
      plan.advice.notes.filter(({ kind }) => kind === "pool").map(told),
      session.link && plan.heavy && notice("warn", t.link.heavy(plan.heavy.minutes)),
      button(mend ? t.mend.go : t.start.go, "primary", start(plan.outline.id)),
    ],
    mend && nudge(session, t.mend.ask, t.mend.message(view.newcomers)),
    moreChoices(session, view, offer),
    session.redrawing && button(t.cancel, "plain", () => setRedrawing(session, false)),
  );
}
