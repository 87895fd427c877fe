// Questions that need an answer before anything else happens.

import { render } from "preact";
import { type Child, h } from "../dom";
import { t } from "../words";
import { button, stack, wideRow } from "./controls";

/** Resolves to true if `yes` is pressed. Without `yes` the dialog can only be closed. */
export function ask(title: string, body: Child, yes?: string): Promise<boolean> {
  return new Promise((resolve) => {
    const dialog = document.createElement("dialog");
    const answer = (agreed: boolean) => (): void => {
      dialog.close();
      dialog.remove();
      resolve(agreed);
    };
    dialog.setAttribute("aria-label", title);
    dialog.addEventListener("close", answer(false));
    const content = stack(
      // Focus starts here, so that a stray Enter agrees to nothing.
      h("h2", { tabIndex: -1, autofocus: true }, title),
      body,
      wideRow(
        button(yes === undefined ? t.close : t.cancel, "", answer(false)),
        yes !== undefined && button(yes, "primary", answer(true)),
      ),
    );
    render(content, dialog);
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** For a button in a dialog that leads on to something else. */
export function closeDialog(): void {
  document.querySelector("dialog")?.dispatchEvent(new Event("close"));
}
