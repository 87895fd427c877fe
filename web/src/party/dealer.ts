// What a dealer is asked, and what only dealers can do.

import { type Child, h } from "../dom";
import type { Deed, Own, PartyQuestion, PartySignUp, PartyView } from "../engine/types";
import { button, checkWords, choice, fold, hint, notice, nowCard, option, text } from "../parts/controls";
import { told, warnings } from "../parts/told";
import { confirm, work } from "../shell";
import { t } from "../words";
import { nudge } from "./carrying";
import { alerts, outlineInWords } from "./describe";
import type { Session } from "./session";

export function confirmDrop(session: Session, own: Own, view: PartyView, name?: string): void {
  const drawn = view.people.filter(({ role }) => role === "drawn" || role === "handed_back");
  const who = {
    value: name ?? view.not_signed_up.find((absent) => drawn.some((p) => p.name === absent)) ?? "",
  };
  const options = drawn.map((person): [string, string] => [person.name, person.name]);
  const pick = !name && choice(t.drop.who, who, [["", t.drop.pick], ...options]);
  confirm(name ? t.drop.title(name) : t.drop.button, [pick, text(t.drop.help)], t.drop.yes, async () => {
    if (who.value) await session.act(own, { kind: "drop", name: who.value });
  });
}

function confirmRevealAll(session: Session, own: Own): void {
  const { title, help, yes } = t.revealAll;
  confirm(title, text(help), yes, () => session.act(own, { kind: "reveal_all" }));
}

function question(session: Session, view: PartyView, own: Own, asked: PartyQuestion): Child {
  const answer = (deed: Deed) => (): void => work(() => session.act(own, deed));
  switch (asked.kind) {
    case "deal": {
      const plan = session.scene?.asked;
      return nowCard(
        asked.again ? t.deal.again : t.deal.title(own.duty.name),
        text(t.deal.why(view.host)),
        plan && [alerts(plan.outline.alerts), warnings(plan.advice.warnings)],
        button(t.deal.yes, "primary", answer({ kind: "agree", plan: asked.plan })),
        hint(session.link ? t.deal.byLink : t.deal.byFile),
        plan && fold(t.plan.title, "", outlineInWords(plan)),
      );
    }
    case "admit": {
      const { name } = asked;
      const claim = ({ words, handed }: PartySignUp): Child =>
        h(
          "button",
          { type: "button", class: "option", key: words, onClick: answer({ kind: "admit", name, words }) },
          checkWords(words, "span"),
          handed && h("span", { class: "soft" }, t.admit.handed),
        );
      return nowCard(
        t.admit.title(name),
        text(t.admit.help(name)),
        asked.tickets.filter(({ counts }) => counts).map(claim),
        nudge(session, t.admit.ask(name), t.admit.message(name), "plain"),
      );
    }
    case "hand_out":
      return nowCard(
        t.deal.handOut(asked.tickets.map(({ name }) => name)),
        text(t.deal.handOutHelp),
        asked.tickets.map(({ name, words }) => [hint(name), checkWords(words)]),
        button(
          t.deal.handOutYes,
          "primary",
          answer({ kind: "hand_out", tickets: asked.tickets.map(({ id }) => id) }),
        ),
      );
    case "drop":
      return nowCard(
        t.drop.title(asked.name),
        text(t.drop.asked(asked.name)),
        button(t.drop.agree(asked.name), "primary", () => confirmDrop(session, own, view, asked.name)),
      );
    case "reveal_all":
      return nowCard(
        t.revealAll.title,
        text(t.revealAll.asked),
        button(t.revealAll.button, "primary", () => confirmRevealAll(session, own)),
      );
  }
}

export function questions(session: Session, view: PartyView, own: Own): Child {
  return [
    own.stopped && notice("bad", told(own.stopped)),
    own.duty.questions.map((asked) => question(session, view, own, asked)),
  ];
}

export function closeOption(session: Session, view: PartyView, own: Own): Child {
  const close = (): void =>
    confirm(t.closing.title, text(t.closing.help(view.stage === "revealed")), t.closing.yes, () =>
      session.act(own, { kind: "close" }),
    );
  return own.duty.closed
    ? hint(t.closing.done)
    : own.duty.dealer && option(t.closing.button, t.closing.when, close);
}

export function dealerOptions(session: Session, view: PartyView, own: Own): Child {
  return (
    view.fingerprint && [
      !own.duty.closed && [
        option(t.drop.button, t.drop.when, () => confirmDrop(session, own, view)),
        option(t.revealAll.button, t.revealAll.when, () => confirmRevealAll(session, own)),
      ],
      closeOption(session, view, own),
    ]
  );
}
