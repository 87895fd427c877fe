// How a party reaches the others: by its link, or as a file.

import { type Child, h } from "../dom";
import type { LinkStatus, LinkTrouble, PartyView } from "../engine/types";
import { copyName, download } from "../files";
import { button, card, fold, hint, notice, nowCard, picker, text, wideRow } from "../parts/controls";
import { ask } from "../parts/dialog";
import { qrCode } from "../parts/qr";
import { copy, fileButtons, passOn, quoted } from "../parts/share";
import { openFiles, redraw, work } from "../shell";
import { pageAddress } from "../surroundings";
import { t } from "../words";
import type { Session } from "./session";

const fileName = ({ id, records }: PartyView): string => copyName("party", id, records);

export function saveButton(session: Session, view: PartyView, label: string): Child {
  const { kept } = session;
  return kept && button(label, "", () => download(fileName(view), kept.bytes));
}

/** A message for the chat, with the way to the party under it. */
export function withWay(session: Session, message: string): string {
  return `${message}\n${session.address ?? t.send.where(pageAddress())}`;
}

export function nudge(session: Session, label: string, message: string, style = ""): Child {
  return button(label, style, () => void passOn(withWay(session, message)));
}

export function linkCard(session: Session, view: PartyView, address: string, urgent: boolean): Child {
  const message = withWay(session, t.invite.message(view.note));
  const inside = [
    quoted(message),
    wideRow(
      "share" in navigator && button(t.invite.share, urgent ? "primary" : "", () => void passOn(message)),
      button(t.invite.copy, urgent && !("share" in navigator) ? "primary" : "", () => void copy(message)),
      button(t.invite.qr, "", () => void ask(t.invite.scan, qrCode(address, t.invite.qrLabel))),
    ),
    hint(t.invite.private),
  ];
  return urgent ? nowCard(t.invite.title, inside) : fold(t.invite.again, "", inside);
}

function fileWay(session: Session, view: PartyView): { title: string; help: string; message: string } {
  const mine = session.members.map(({ duty }) => duty.name);
  const awaited = view.waiting_for.filter((name) => !mine.includes(name));
  if (awaited.length > 0) {
    return { title: t.send.to(awaited), help: t.send.oneHelp, message: t.send.turnMessage(awaited) };
  }
  if (view.stage !== "signing_up") {
    return { title: t.send.toEverybody, help: t.send.doneHelp, message: t.invite.newsMessage };
  }
  return session.host
    ? { title: t.send.toEverybody, help: t.invite.fileHelp, message: t.invite.message(view.note) }
    : { title: t.send.to([view.host]), help: t.send.oneHelp, message: t.invite.joinedMessage(mine) };
}

export function fileCard(session: Session, view: PartyView): Child {
  const { kept } = session;
  if (!kept) return null;
  const { title, help, message } = fileWay(session, view);
  const whole = `${message} ${t.send.where(pageAddress())}`;
  const sent = (): void => work(() => session.markSent().then(redraw));
  return (kept.unsent ? nowCard : card)(
    title,
    text(help),
    fileButtons(fileName(view), kept.bytes, kept.unsent, sent),
    picker(t.send.newer, "", openFiles),
    fold(
      t.send.more,
      "",
      quoted(whole),
      button(t.send.copyMessage, "", () => void copy(whole)),
      hint(t.invite.folder),
    ),
  );
}

function troubleInWords({ relay, cause, said, way_out }: LinkTrouble): Child {
  const sentences = [
    t.link.relay(relay, t.link.causes[cause]),
    said && t.link.said(said),
    t.link.waysOut[way_out],
  ];
  return hint(sentences.filter(Boolean).join(" "));
}

const troubles = ({ relays }: LinkStatus): LinkTrouble[] => relays.flatMap(({ trouble }) => trouble ?? []);

/** No relay works, or one is so slow that a file may be better. */
export function linkTrouble(session: Session): Child {
  const { status, scene } = session;
  if (!status) return null;
  const down = status.relays.every(({ trouble }) => trouble && trouble.way_out !== "wait");
  const words = down
    ? t.link.offlineHelp
    : status.slow && t.link.slow(Math.ceil((status.seconds_left ?? 0) / 60));
  return (
    words &&
    notice(
      "warn",
      text(words),
      wideRow(
        down && button(t.link.retry, "", () => session.retry()),
        scene && saveButton(session, scene.view, t.link.asFile),
      ),
      fold(t.details, "", troubles(status).map(troubleInWords)),
    )
  );
}

/** What is wrong with single relays while the link still works. */
export function hitches({ status }: Session): Child {
  return (
    status && troubles(status).length > 0 && fold(t.link.partly, "", troubles(status).map(troubleInWords))
  );
}

/** Whether the others have what was done here. It is always one line, so that nothing below it jumps. */
export function connection({ link, status, busy }: Session): Child {
  if (!link) return null;
  const down = status?.relays.every(({ connected, trouble }) => !connected && trouble);
  const state = down
    ? "offline"
    : !status?.read
      ? "catchingUp"
      : !status.sent
        ? "sending"
        : busy
          ? "working"
          : "sent";
  return h("p", { class: `connection ${state}`, key: "connection" }, t.link[state]);
}
