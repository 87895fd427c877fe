// This browser's public identity key, for a host who pins names.

import { h } from "../dom";
import { call } from "../engine/client";
import { card, hint, text } from "../parts/controls";
import { storeWarnings } from "../parts/lasting";
import { show } from "../shell";
import { askToPersist, store } from "../storage/store";
import { t } from "../words";

export async function showKey(): Promise<void> {
  const lasting = await store.lasting();
  // A key that is gone once the tab closes would lock its owner out of a pinned name.
  if (lasting) await store.offerIdentity(await call("newIdentity"));
  const identity = await store.identity();
  const key = identity && (await call("publicKey", identity));
  void askToPersist();
  show("key", () => ({
    title: t.key.title,
    body: [
      storeWarnings(lasting),
      key && card(t.key.heading, text(t.key.help), h("p", { class: "code" }, key), hint(t.key.sameBrowser)),
    ],
  }));
}
