// A seat's envelope: sealed until it is tapped, and the card inside it.

import { type Child, fill, h, svg } from "../dom";
import type { Opening, Seat } from "../engine/types";
import { download, slug, transcriptName } from "../files";
import { showRedo } from "../screens/organise";
import { backup, open, type Session } from "../session";
import { work } from "../shell";
import { askToPersist } from "../storage/store";
import { t } from "../words";
import { button, card, fingerprint, hint, notice, text, wideRow } from "./controls";
import { ask } from "./dialog";
import { told } from "./told";

function picture(): SVGElement {
  return svg(
    "svg",
    { viewBox: "0 0 300 190", "aria-hidden": "true" },
    svg("rect", { width: 300, height: 190, rx: 10, fill: "#a81f2b" }),
    svg("path", { d: "M3 187 150 80l147 107-7 3H10z", fill: "#b92a36" }),
    svg("path", { d: "M10 0h280q6 0 8 5L160 118q-10 8-20 0L2 5q2-5 8-5", fill: "#cb3b45" }),
    svg("path", {
      d: "m20 8 130 106L280 8",
      fill: "none",
      stroke: "#f2c14e",
      "stroke-width": 2,
      "stroke-dasharray": "1 7",
      "stroke-linecap": "round",
    }),
    svg("path", { d: "M150 112q-20-26-58-10 20 26 58 10 20-26 58-10-20 26-58 10", fill: "#2f7d5b" }),
    svg("circle", { cx: 150, cy: 112, r: 27, fill: "#f2c14e", stroke: "#d19a26", "stroke-width": 3 }),
    svg("path", {
      d: "m150 95 4.7 10.3 11.1 1.2-8.3 7.5 2.3 11.1-9.8-5.7-9.8 5.7 2.3-11.1-8.3-7.5 11.1-1.2z",
      fill: "#a81f2b",
    }),
  );
}

function letter({ giver, recipient, wishes, instead_of: leavers, trouble }: Opening): HTMLElement {
  return h(
    "div",
    { class: "letter", tabindex: -1 },
    trouble ? told(trouble) : [text(t.envelope.youDrew(giver)), h("p", { class: "recipient" }, recipient)],
    recipient && leavers.length > 0 && text(t.envelope.insteadOf(leavers)),
    recipient &&
      (wishes ? [text(t.envelope.wishes), h("p", { class: "wishes" }, wishes)] : text(t.envelope.noWishes)),
  );
}

function print(opening: Opening, note: string): void {
  const sheet = h(
    "div",
    { class: "sheet" },
    h(
      "div",
      { class: "cover" },
      h("h1", {}, t.envelope.for(opening.giver)),
      text(note),
      hint(t.envelope.foldHelp),
    ),
    h("div", { class: "pattern" }),
    h("div", {}, letter(opening), fingerprint(opening.fingerprint)),
  );
  document.querySelector(".sheet")?.remove();
  document.body.append(sheet);
  // Phones fire `afterprint` before they have laid out the sheet, so it stays until the page is touched again.
  for (const touch of ["pointerdown", "keydown"])
    addEventListener(touch, () => sheet.remove(), { once: true });
  window.print();
}

function cardAsText({ giver, recipient, wishes, fingerprint: words }: Opening, note: string): string {
  const lines = [
    note,
    `${t.envelope.youDrew(giver)} ${recipient ?? ""}`,
    wishes && `${t.envelope.wishes} ${wishes}`,
  ];
  return `${[...lines.filter(Boolean), `${t.envelope.words}: ${words}`].join("\n\n")}\n`;
}

/** One button for each file: Safari lets a tap start only one download. */
export function offerBackup({ view, copy }: Session, seat: Seat, opening?: Opening): void {
  work(async () => {
    const secrets = await backup(seat);
    const stem = `${slug(seat.name)}-${view.id.slice(0, 6)}`;
    void ask(opening ? t.backup.withCard : t.backup.title, [
      text(t.backup.why),
      opening &&
        button(t.backup.card, "", () => download(`card-${stem}.txt`, cardAsText(opening, view.note))),
      button(t.backup.backup, "", () => download(`backup-${stem}.key`, secrets)),
      button(t.backup.file, "", () => download(transcriptName(view), copy.bytes)),
      hint(view.audit.progress.done ? t.backup.private : `${t.backup.private} ${t.backup.noShuffling}`),
    ]);
  });
}

export function envelope(session: Session, seat: Seat, actions: Child): HTMLElement {
  const inside = h("div", { class: "stack" });
  const withOpening = (use: (opening: Opening) => void) => (): void =>
    work(async () => use(await open(session, seat.index)));

  function seal(): void {
    const tap = h(
      "button",
      { type: "button", class: "envelope", onclick: withOpening(unseal) },
      picture(),
      t.envelope.tap,
    );
    fill(
      inside,
      tap,
      button(
        t.envelope.print,
        "plain",
        withOpening((opening) => print(opening, session.view.note)),
      ),
    );
  }

  function unseal(opening: Opening): void {
    void askToPersist();
    const shown = letter(opening);
    const hide = (): void => {
      seal();
      inside.querySelector("button")?.focus();
    };
    const stuck = opening.trouble && opening.trouble.kind !== "you_left";
    fill(
      inside,
      shown,
      wideRow(
        opening.recipient && button(t.backup.withCard, "green", () => offerBackup(session, seat, opening)),
        stuck && button(t.redo.button, "primary", () => showRedo(session)),
        button(t.envelope.hide, "", hide),
      ),
      opening.recipient && notice("warn", t.envelope.mayForget),
      h("h3", {}, t.envelope.words),
      hint(t.envelope.wordsHelp),
      fingerprint(opening.fingerprint),
    );
    shown.focus();
  }

  seal();
  return card(t.envelope.for(seat.name), inside, actions);
}
