// Backups: asked of the host and the dealers, and offered to everybody.

import type { Child } from "../dom";
import { call } from "../engine/client";
import type { Own, PartyView } from "../engine/types";
import { download, slug } from "../files";
import { button, card, hint, text } from "../parts/controls";
import { ask } from "../parts/dialog";
import { type Letter, letterAsText } from "../parts/envelope";
import { work } from "../shell";
import { t } from "../words";
import { saveButton } from "./carrying";
import type { Session } from "./session";

const stem = (session: Session, own: Own): string => `${slug(own.duty.name)}-${session.id.slice(0, 6)}`;

const backupReminder = ({ id, duty }: Own): string => `backup/${id}/${duty.backup_edition}`;

function backupButton(session: Session, own: Own, style: string): Child {
  const save = async (): Promise<void> => {
    download(`backup-${stem(session, own)}.key`, await call("memberBackup", await session.secrets(own.id)));
    await session.tick(backupReminder(own));
  };
  return button(t.backup.backup, style, () => work(save));
}

/** One button for each file: Safari lets a tap start only one download. */
export function offerBackup(session: Session, view: PartyView, own: Own, letter?: Letter): void {
  void ask(t.backup.title, [
    text(t.safe.guest),
    letter &&
      button(t.backup.card, "", () =>
        download(`card-${stem(session, own)}.txt`, letterAsText(letter, view.note)),
      ),
    backupButton(session, own, ""),
    !session.link && saveButton(session, view, t.backup.file),
    hint(t.backup.private),
  ]);
}

/** The party cannot do without the secrets of its host and its dealers. */
export function backupCard(session: Session, own: Own): Child {
  const { host, closed, backup_edition } = own.duty;
  const isDue = (host || backup_edition > 1) && !closed && !session.isTicked(backupReminder(own));
  const why = backup_edition > 1 ? t.safe.dealer : t.safe.host;
  return isDue && card(t.backup.title, text(why), backupButton(session, own, "green"));
}
