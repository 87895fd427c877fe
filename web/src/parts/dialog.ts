// Questions that need an answer before anything else happens.

import { type Child, h } from "../dom";
import { t } from "../words";
import { button, wideRow } from "./controls";

/** Resolves to true if `yes` is pressed. Without `yes` the dialog can only be closed. */
export function ask(title: string, body: Child, yes?: string): Promise<boolean> {
  const dialog: HTMLDialogElement = h(
    "dialog",
    { "aria-labelledby": "question" },
    h(
      "div",
      { class: "stack" },
      // Focus starts here, so that a stray Enter agrees to nothing.
      h("h2", { id: "question", tabindex: -1, autofocus: true }, title),
      body,
      wideRow(
        button(yes === undefined ? t.close : t.cancel, "", () => dialog.close()),
        yes !== undefined && button(yes, "primary", () => dialog.close("yes")),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
