// What a seat can do besides its turns: wish, back up, reveal and leave.

import { type Child, h } from "../dom";
import type { Action, Seat } from "../engine/types";
import { showDraw } from "../screens/draw";
import { act, type Session } from "../session";
import { work } from "../shell";
import { t } from "../words";
import { button, field, text, wideRow } from "./controls";
import { ask } from "./dialog";
import { offerBackup } from "./envelope";

export function seatActions(session: Session, seat: Seat): Child {
  const { roster, audit } = session.view;
  const { outcome, progress } = audit;
  if (audit.fault || outcome.kind !== "draw")
    return wideRow(button(t.backup.title, "", () => offerBackup(session, seat)));

  const confirm = (title: string, body: Child, yes: string, action: () => Action): void =>
    void ask(title, body, yes).then((agreed) => {
      if (agreed) work(async () => showDraw(await act(session, seat.index, action())));
    });
  const wish = (): void => {
    const input = h("textarea", { rows: 4, maxlength: 1000 }, roster?.people[seat.index]?.wishes);
    const body = field(t.wish.label, t.wish.help, input);
    confirm(t.wish.title(seat.name), body, t.wish.save, () => ({ kind: "wish", text: input.value }));
  };
  const publish = (kind: "reveal" | "leave") => (): void =>
    confirm(t[kind].title(seat.name), text(t[kind].help), t[kind].yes, () => ({ kind }));

  const drawn = progress.done && !outcome.failed;
  return wideRow(
    button(t.wish.button, "", wish),
    button(t.backup.title, "", () => offerBackup(session, seat)),
    drawn &&
      !outcome.revealed.some(([giver]) => giver === seat.name) &&
      button(t.reveal.button, "", publish("reveal")),
    drawn && !outcome.left.includes(seat.name) && button(t.leave.button, "", publish("leave")),
  );
}
