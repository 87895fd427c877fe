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

function choose(session: Session, change: Partial<Choices>): void {
  Object.assign(session.choices, change);
  work(() => session.update());
}

/** The library's proposals come first. The host may also pick somebody of their own household. */
function dealerChoice(session: Session, view: PartyView, { plan, dealers }: Offer): Child {
  const proposed = plan?.outline.dealers.find((name) => name !== view.host);
  const dealer = { value: session.choices.dealer ?? proposed ?? "" };
  const able = view.people.filter(
    ({ role, tickets }) => role !== "left" && tickets.some(({ proxy }) => !proxy),
  );
  const names = [...new Set([dealer.value, ...dealers, ...able.map(({ name }) => name)])];
  const options = names.filter((name) => name !== view.host).map((name): [string, string] => [name, name]);
  return (
    options.length > 1 &&
    choice(t.start.dealer, dealer, options, () => choose(session, { dealer: dealer.value || null }))
  );
}

function moreChoices(session: Session, view: PartyView, offer: Offer): Child {
  const [{ choices }, { plan, problem }] = [session, offer];
  const flag = (name: "signed_up_only" | "one_loop" | "narrow"): Child =>
    toggle(...t.start.choices[name], choices[name], (on) => choose(session, { [name]: on }));
  const years = { value: String(choices.years ?? view.years) };
  const counts = Array.from({ length: view.years + 1 }, (_, count): [string, string] => [
    `${count}`,
    `${count}`,
  ]);
  return fold(
    t.start.more,
    "",
    (choices.mend || offer.dealers.length === 0) && dealerChoice(session, view, offer),
    view.years > 0 &&
      choice(t.start.years, years, counts, () => choose(session, { years: Number(years.value) })),
    !choices.mend && [view.not_signed_up.length > 0 && flag("signed_up_only"), flag("one_loop")],
    (choices.narrow || problem?.kind === "too_big") && flag("narrow"),
    plan && fold(t.plan.title, "", outlineInWords(plan)),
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
    !mend && plan && text(t.start.why(plan.outline.dealers.filter((name) => name !== view.host))),
    !mend && offer.dealers.length > 0 && dealerChoice(session, view, offer),
    plan && [
      absent.length > 0 && hint(t.start.without(absent)),
      !mend && view.fingerprint && notice("warn", t.start.replacesCards),
      alerts(plan.outline.alerts.filter(({ kind }) => kind !== "redrawn")),
      plan.advice.notes.filter(({ kind }) => kind === "pool").map(told),
      mend && plan.advice.warnings.length > 0
        ? notice("warn", text(t.mend.few), fold(t.mend.showing, "", plan.advice.warnings.map(told)))
        : warnings(plan.advice.warnings),
      session.link && plan.heavy && notice("warn", t.link.heavy(plan.heavy.minutes)),
      button(mend ? t.mend.go : t.start.go, absent.length > 0 ? "green" : "primary", start(plan.outline.id)),
    ],
    mend && nudge(session, t.mend.ask, t.mend.message(view.newcomers)),
    moreChoices(session, view, offer),
    session.redrawing && button(t.cancel, "plain", () => setRedrawing(session, false)),
  );
}
