// What a seat has besides its turns: an envelope, wishes, a backup, and a way to reveal or leave.

import type { Child } from "../dom";
import type { Card, DrawRequest, OwnSeat } from "../engine/types";
import { copyName, download, slug } from "../files";
import { button, checkWords, field, fold, hint, text, wideRow } from "../parts/controls";
import { ask } from "../parts/dialog";
import { envelope, type Letter, letterAsText } from "../parts/envelope";
import { told } from "../parts/told";
import { confirm, work } from "../shell";
import { t } from "../words";
import { act, backup, open, type Session } from "./session";

/** Shows the draw as it has become. */
type Onward = (session: Session) => void;

/** The seats that take a forbidden card all the same. Format 1 stores no such choice. */
const accepted = new Set<string>();

/** One button for each file: Safari lets a tap start only one download. */
function offerBackup({ view, copy }: Session, seat: OwnSeat, letter?: Letter): void {
  work(async () => {
    const secrets = await backup(seat);
    const stem = `${slug(seat.name)}-${view.id.slice(0, 6)}`;
    void ask(letter ? t.backup.withCard : t.backup.title, [
      text(t.draw.backupWhy),
      letter &&
        button(t.backup.card, "", () => download(`card-${stem}.txt`, letterAsText(letter, view.note))),
      button(t.backup.backup, "", () => download(`backup-${stem}.key`, secrets)),
      button(t.backup.file, "", () => download(copyName("draw", view.id, view.audit.messages), copy.bytes)),
      hint(view.audit.progress.done ? t.backup.private : `${t.backup.private} ${t.draw.noShuffling}`),
    ]);
  });
}

function letterOf({ opening, trouble }: Card, accept: () => void): Letter {
  const { giver, recipient, wishes, wishes_by_organiser, forbidden, instead_of, fingerprint } = opening;
  const heading = wishes_by_organiser ? t.envelope.hostWishes : t.envelope.wishes;
  const remarks = [
    trouble && told(trouble),
    trouble && forbidden && button(t.envelope.accept(forbidden), "green", accept),
    recipient && instead_of.length > 0 && text(t.envelope.insteadOf(instead_of, recipient)),
  ];
  return { giver, recipient, fingerprint, remarks, wishes: wishes ? [[heading, wishes]] : [] };
}

export function seatEnvelope(session: Session, seat: OwnSeat, onward: Onward): Child {
  const accept = (): void => {
    accepted.add(`${seat.draw}/${seat.index}`);
    onward({ ...session });
  };
  return envelope(seat.name, {
    note: session.view.note,
    edition: session,
    printable: true,
    open: async () =>
      letterOf(await open(session, seat.index, accepted.has(`${seat.draw}/${seat.index}`)), accept),
    below: (letter) => [
      letter.recipient && [
        button(t.backup.withCard, "green", () => offerBackup(session, seat, letter)),
        hint(t.keeping.mayForget),
      ],
      fold(t.envelope.words, "", hint(t.envelope.wordsHelp), checkWords(letter.fingerprint)),
    ],
  });
}

export function seatActions(session: Session, seat: OwnSeat, onward: Onward): Child {
  const { roster, audit } = session.view;
  const { outcome, progress } = audit;
  const save = button(t.backup.title, "", () => offerBackup(session, seat));
  if (audit.fault || outcome.kind !== "draw") return wideRow(save);

  const publish = async (request: DrawRequest): Promise<void> =>
    onward(await act(session, seat.index, request));
  const wish = (): void => {
    const typed = { value: roster?.people[seat.index]?.wishes ?? "" };
    const body = field(t.wish.label, typed, { help: t.wish.help, rows: 4, maxLength: 1000 });
    confirm(t.wish.title(seat.name), body, t.wish.save, () => publish({ kind: "wish", text: typed.value }));
  };
  const step = (kind: "reveal" | "leave"): Child =>
    button(t[kind].button, "", () =>
      confirm(t[kind].title(seat.name), text(t[kind].help), t[kind].yes, () => publish({ kind })),
    );

  const drawn = progress.done && !outcome.failed;
  return wideRow(
    button(t.wish.button, "", wish),
    save,
    drawn && !outcome.revealed.some(([giver]) => giver === seat.name) && step("reveal"),
    drawn && !outcome.left.includes(seat.name) && step("leave"),
  );
}
