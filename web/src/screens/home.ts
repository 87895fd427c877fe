// The first screen: open a file, or start a draw.

import { h } from "../dom";
import { openFiles } from "../intake";
import { button, card, hint, notice, nowCard, picker, row, text } from "../parts/controls";
import { ask } from "../parts/dialog";
import { show, work } from "../shell";
import { type KeptDraw, store } from "../storage/store";
import { t } from "../words";
import { showOrganise } from "./organise";

function keptDraw({ id, note, people, done, unsent, changed }: KeptDraw): HTMLElement {
  const state = unsent ? t.home.unsent : done ? t.home.done : t.home.underWay;
  const day = new Date(changed).toLocaleDateString(t.code, { dateStyle: "medium" });
  const remove = (): void =>
    void ask(t.home.removeTitle, text(t.home.removeHelp), t.remove).then((agreed) => {
      if (agreed) work(() => store.removeDraw(id).then(showHome));
    });
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#draw/${id}` },
      h("strong", {}, t.and(people, 5)),
      h("span", { class: "soft" }, [note.slice(0, 80), state, day].filter(Boolean).join(" · ")),
    ),
    button(t.remove, "plain", remove),
  );
}

export async function showHome(): Promise<void> {
  const [draws, lasting] = await Promise.all([store.draws(), store.lasting()]);
  show("", () => ({
    title: t.home.title,
    subtitle: t.home.subtitle,
    tall: true,
    body: [
      !lasting && notice("warn", t.consent.noStorage),
      h(
        "div",
        { class: "columns even" },
        nowCard(t.home.received, text(t.home.receivedHelp), picker(t.home.open, "primary", openFiles)),
        nowCard(t.home.organise, text(t.home.organiseHelp), button(t.home.start, "green", showOrganise)),
      ),
      draws.length > 0 && card(t.home.yours, h("ul", { class: "list" }, draws.map(keptDraw))),
      card(
        t.home.how,
        h(
          "ol",
          { class: "steps" },
          t.home.steps.map((step) => h("li", {}, step)),
        ),
        row(hint(t.home.newPhone), picker(t.backup.restore, "plain", openFiles)),
      ),
    ],
  }));
}
