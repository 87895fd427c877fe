// Questions that need an answer before anything else happens.

import { type Child, h } from "../dom";
import { t } from "../words";
import { button, wideRow } from "./controls";

/** Resolves to true if `yes` is pressed. Without `yes` the dialog can only be closed. */
export function ask(title: string, body: Child, yes?: string): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => (): void => {
      dialog.close();
      dialog.remove();
      resolve(agreed);
    };
    const dialog = h(
      "dialog",
      { "aria-labelledby": "question", onclose: answer(false) },
      h(
        "div",
        { class: "stack" },
        // Focus starts here, so that a stray Enter agrees to nothing.
        h("h2", { id: "question", tabindex: -1, autofocus: true }, title),
        body,
        wideRow(
          button(yes === undefined ? t.close : t.cancel, "", answer(false)),
          yes !== undefined && button(yes, "primary", answer(true)),
        ),
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}
