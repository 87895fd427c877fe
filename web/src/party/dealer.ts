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

export function confirmDrop(session: Session, own: Own, view: PartyView): void {
  const drawn = view.people.filter(({ role }) => role === "drawn" || role === "handed_back");
  const who = { value: view.not_signed_up.find((absent) => drawn.some(({ name }) => name === absent)) ?? "" };
  const options = drawn.map(({ name }): [string, string] => [name, name]);
  const body = [choice(t.drop.who, who, [["", t.drop.pick], ...options]), text(t.drop.help)];
  confirm(t.drop.button, body, t.drop.yes, async () => {
    if (who.value) await session.act(own, { kind: "drop", name: who.value });
  });
}

function confirmRevealAll(session: Session, own: Own): void {
  const { title, help, yes } = t.revealAll;
  confirm(title, text(help), yes, () => session.act(own, { kind: "reveal_all" }));
}

function question(session: Session, view: PartyView, own: Own, asked: PartyQuestion): Child {
  const answer = (deed: Deed) => (): void => work(() => session.act(own, deed));
  const others = view.dealers.filter((name) => name !== own.duty.name);
  switch (asked.kind) {
    case "deal": {
      const plan = session.scene?.asked;
      return nowCard(
        asked.again ? t.deal.again : t.deal.title(own.duty.name),
        text(t.deal.why(view.host)),
        plan && [alerts(plan.outline.alerts), warnings(plan.advice.warnings)],
        button(t.deal.yes, "primary", answer({ kind: "agree", plan: asked.plan })),
        hint(`${session.link ? t.deal.byLink : t.deal.byFile} ${t.deal.ifNot([view.host])}`),
        plan && fold(t.plan.title, "", outlineInWords(plan)),
      );
    }
    case "admit": {
      const { name } = asked;
      const admit = (words: string): void =>
        confirm(t.admit.sure(name), [checkWords(words), text(t.admit.shows(name))], t.admit.yes, () =>
          session.act(own, { kind: "admit", name, words }),
        );
      const claim = ({ words, handed }: PartySignUp): Child =>
        h(
          "button",
          { type: "button", class: "option", key: words, onClick: () => admit(words) },
          asked.tickets.some((ticket) => ticket.handed) &&
            h("span", {}, handed ? t.admit.handed : t.admit.fresh),
          checkWords(words, "span"),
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
        text(`${t.drop.asked(others, asked.name)} ${t.drop.help}`),
        button(t.drop.agree(asked.name), "primary", answer({ kind: "drop", name: asked.name })),
        hint(t.deal.ifNot(others)),
      );
    case "reveal_all":
      return nowCard(
        t.revealAll.title,
        text(`${t.revealAll.asked(others)} ${t.revealAll.help}`),
        button(t.revealAll.yes, "primary", answer({ kind: "reveal_all" })),
        hint(t.deal.ifNot(others)),
      );
    case "shuffle":
      return null;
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

export function afterThePresents(session: Session, view: PartyView, own: Own): Child {
  const reveal = option(t.revealAll.button, t.revealAll.when, () => confirmRevealAll(session, own));
  return fold(t.revealAll.fold, "", !own.duty.closed && reveal, closeOption(session, view, own));
}
