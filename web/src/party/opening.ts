// Which party this tab has open, and the ways into one.

import { call, refuse } from "../engine/client";
import type { Bytes, Draft } from "../engine/types";
import { parties } from "../storage/parties";
import { oneAtATime, store } from "../storage/store";
import { Session, tabs } from "./session";

/** The party that was opened last. It stays on its link while other screens are shown. */
let current: Session | undefined;

tabs.onmessage = ({ data }: MessageEvent<string>) => {
  if (data === current?.id) current.refresh();
};

function enter(id: string): Session {
  if (current?.id !== id) {
    current?.stop();
    current = new Session(id);
  }
  return current;
}

export async function openParty(id: string, files: Bytes[] = [], link?: string): Promise<Session> {
  const kept = await parties.one(id);
  if (!kept && !link && files.length === 0) refuse({ kind: "unknown_draw" });
  const session = enter(id);
  // The stored copy goes in first, so that the link need not fetch it again.
  if (kept) await call("recall", id, kept);
  if (link) await session.connect(link);
  // If this page no longer has the relays of a stored link, the party goes on by files.
  else if (kept?.link) await session.connect(kept.link).catch(() => undefined);
  await session.update(() => call("addFiles", id, files));
  return session;
}

export async function hostParty(draft: Draft, name: string, byLink: boolean): Promise<Session> {
  const arrival = { name, helper: false, proxy: false, lives_with: null, wish: null };
  const session = await oneAtATime("new", async () => {
    const secrets = await call("host", draft, arrival, await store.identity());
    const made = enter((await call("owner", secrets)).party);
    await made.welcome(secrets);
    return made;
  });
  await (byLink ? session.makeLink() : session.update());
  return session;
}

export async function removeParty(id: string): Promise<void> {
  if (current?.id === id) {
    current.stop();
    current = undefined;
  }
  await oneAtATime(id, () => Promise.all([parties.remove(id), call("forget", id)]));
}

/** Never replaces secrets that are here already: those may know more than the backup does. */
export async function restoreMember(file: Bytes): Promise<{ id: string; name: string; isNew: boolean }> {
  const secrets = await call("memberBackup", file);
  const { party, ticket, name } = await call("owner", secrets);
  return { id: party, name, isNew: await parties.swapMember(party, ticket, undefined, secrets) };
}
