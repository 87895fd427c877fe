// A draw as it stands, with whatever can be done now on top.

import type { Child } from "../dom";
import type { Standing } from "../engine/types";
import { openFiles } from "../intake";
import { button, card, fold, hint, notice, nowCard, picker, row, text, wideRow } from "../parts/controls";
import { ask } from "../parts/dialog";
import { envelope } from "../parts/envelope";
import { garland } from "../parts/garland";
import { revealed } from "../parts/loops";
import { planInWords } from "../parts/plan";
import { seatActions } from "../parts/seat-actions";
import { sendCard } from "../parts/send";
import { details, told } from "../parts/told";
import { act, type Session } from "../session";
import { type Screen, show, work } from "../shell";
import { t } from "../words";
import { auditCopy, faultInWords } from "./audit";
import { showConsent } from "./consent";
import { showRedo } from "./organise";

/** The names that this browser does not act for yet. */
function names(session: Session): Child {
  const {
    people,
    audit: { progress },
  } = session.view;
  const awaited = new Set(progress.waiting_for);
  const mine = new Set(session.seats.filter(({ begun }) => begun).map(({ index }) => index));
  return row(
    people.map((name, index) => {
      if (mine.has(index)) return null;
      const taken = Boolean(progress.turns[index]);
      const free = !taken && awaited.has(name);
      return button(name, free ? "chip awaited" : "chip", () => {
        if (free) work(() => showConsent(session, index));
        else if (taken) void ask(t.draw.taken(name), text(t.draw.takenHelp(name)));
        else void ask(t.draw.notYet, text(t.reports.not_yet(progress)));
      });
    }),
  );
}

/** A seat that is awaited but owes nothing has had this turn before, and a turn puts it back in the file. */
function dueSeats({ seats, view }: Session): Standing[] {
  const awaited = view.audit.progress.waiting_for;
  return seats.filter(
    ({ name, begun, owes, problem }) => begun && !problem && (owes ?? awaited.includes(name)),
  );
}

function underWay(session: Session): Child {
  const { view, unsent } = session;
  const seats = session.seats.filter(({ begun }) => begun);
  const due = dueSeats(session);
  const turns = due.map(({ index, name }) =>
    button(t.draw.takeTurn(name), "primary", () =>
      work(async () => showDraw(await act(session, index, { kind: "turn" }))),
    ),
  );
  const who = seats.length === 0 && nowCard(t.draw.who, text(t.draw.whoHelp), names(session));
  return [
    who,
    due.length > 0
      ? nowCard(t.draw.yourTurn, text(t.draw.yourTurnHelp), turns)
      : (unsent || !who) && sendCard(session),
    card(t.garland.title, garland(view), picker(t.draw.newer, "", openFiles)),
    seats.length > 0 &&
      seats.length < view.people.length &&
      fold(t.draw.alsoFor, "card", hint(t.draw.alsoForHelp), names(session)),
    seats.map((seat) => fold(t.draw.moreFor(seat.name), "card", seatActions(session, seat))),
  ];
}

function finished(session: Session): Child {
  const { view, unsent } = session;
  const { outcome, fault } = view.audit;
  const seats = session.seats.filter(({ begun }) => begun);
  return [
    unsent && sendCard(session),
    outcome.kind === "draw" && revealed(outcome, view.people.length),
    seats.map((seat) =>
      envelope(session, seat, fold(t.draw.moreFor(seat.name), "", seatActions(session, seat))),
    ),
    seats.length === 0 &&
      card(t.draw.noEnvelope, text(t.draw.noEnvelopeHelp), picker(t.backup.restore, "", openFiles)),
    !unsent && !fault && sendCard(session),
  ];
}

function screen(session: Session): Screen {
  const { view, seats, skipped } = session;
  const { fault, progress, outcome } = view.audit;
  const failed = outcome.kind === "draw" && outcome.failed;
  const redo = (style: string): HTMLElement => button(t.redo.button, style, () => showRedo(session));
  const going = dueSeats(session).length > 0 ? t.draw.yourTurnTitle : t.draw.waitingFor(progress.waiting_for);
  return {
    title: fault ? t.audit.unsound : failed ? t.draw.failed : progress.done ? t.draw.done : going,
    subtitle: view.note,
    body: [
      fault && notice("bad", faultInWords(fault)),
      !fault && seats.map(({ problem }) => problem && notice("bad", told(problem))),
      skipped.length > 0 &&
        notice(
          "warn",
          text(t.draw.skipped(skipped.length)),
          details(skipped.map((s) => s.english).join("\n")),
        ),
      failed && nowCard(t.redo.button, text(t.reports.all_vetoed()), redo("primary")),
      progress.done ? finished(session) : !fault && underWay(session),
      view.roster && view.advice && fold(t.plan.title, "card", planInWords(view.roster, view.advice)),
      wideRow(
        (progress.done || fault) && picker(t.draw.newer, "plain", openFiles),
        button(t.draw.check, "plain", () => auditCopy(session.copy)),
        fault?.cause !== "damaged" && redo("plain"),
      ),
    ],
  };
}

export function showDraw(session: Session): void {
  show(`draw/${session.view.id}`, () => screen(session));
}
