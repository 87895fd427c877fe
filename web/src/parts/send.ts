// Passing the file on.

import { type Child, fill, h } from "../dom";
import { call } from "../engine/client";
import { download, pageAddress, shareable, transcriptName } from "../files";
import { markSent, type Session } from "../session";
import { work } from "../shell";
import { t } from "../words";
import { button, card, fold, hint, notice, nowCard, text, wideRow } from "./controls";
import { ask } from "./dialog";

function offerMessages(session: Session): void {
  work(async () => {
    const lists: Child[] = [];
    for (const seat of session.seats) {
      const files = await call("messages", session.copy, seat.index);
      const items = files.map(({ name, bytes }) =>
        h(
          "li",
          {},
          h("span", { class: "soft" }, name),
          button(t.send.save, "", () => download(name, bytes)),
        ),
      );
      lists.push(h("h3", {}, seat.name), h("ul", { class: "list" }, items));
    }
    void ask(t.send.folder, [text(t.send.folderHelp), lists]);
  });
}

export function sendCard(session: Session): HTMLElement {
  const { view, copy, seats } = session;
  const { done, waiting_for: awaited } = view.audit.progress;
  const name = transcriptName(view);
  const message = [done ? t.send.doneMessage : t.send.turnMessage(awaited), t.send.where(pageAddress())].join(
    " ",
  );
  const file = shareable(name, copy.bytes);
  const result = h("div", { role: "status" });
  const sent = (words: string): void => {
    fill(result, notice("good", words));
    work(() => markSent(session));
  };
  const save = (): void => {
    download(name, copy.bytes);
    sent(t.send.saved(name));
  };
  const share = (shared: File): void => {
    navigator.share({ files: [shared], text: message }).then(
      () => sent(t.send.shared),
      (error: unknown) => {
        if (!(error instanceof DOMException && error.name === "AbortError")) save();
      },
    );
  };
  const copyMessage = (): void => {
    navigator.clipboard.writeText(message).then(
      () => fill(result, notice("good", t.copied)),
      () => fill(result, notice("warn", t.notCopied)),
    );
  };

  return (session.unsent ? nowCard : card)(
    done ? t.send.toEverybody : t.send.to(awaited),
    text(done ? t.send.doneHelp : awaited.length > 1 ? t.send.severalHelp : t.send.oneHelp),
    wideRow(
      file && button(t.send.share, session.unsent ? "primary" : "", () => share(file)),
      button(t.send.download, session.unsent && !file ? "primary" : "", save),
    ),
    result,
    fold(
      t.send.more,
      "",
      hint(t.send.messageHelp),
      h("p", { class: "code" }, message),
      wideRow(
        "clipboard" in navigator && button(t.send.copyMessage, "", copyMessage),
        seats.length > 0 && button(t.send.folder, "", () => offerMessages(session)),
      ),
    ),
  );
}
