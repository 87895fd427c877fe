// This browser's public identity key, for an organiser who pins seats.

import { h } from "../dom";
import { card, hint, notice, text } from "../parts/controls";
import { publicKey } from "../session";
import { show } from "../shell";
import { askToPersist, store } from "../storage/store";
import { t } from "../words";

export async function showKey(): Promise<void> {
  // A key that is gone once the tab closes would lock its owner out of a pinned seat.
  const key = (await store.lasting()) ? await publicKey() : undefined;
  void askToPersist();
  show("key", () => ({
    title: t.key.title,
    body: key
      ? card(t.key.heading, text(t.key.help), h("p", { class: "code" }, key), hint(t.key.sameBrowser))
      : notice("warn", t.consent.noStorage),
  }));
}
