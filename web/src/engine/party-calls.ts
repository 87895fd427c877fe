// What the worker does for parties.

import * as engine from "../../target/bindings/engine.js";
import { own, packed } from "./carry";
import type { Arrival, Bytes, Choices, Copy, Deed, Draft, Input } from "./types";

const parties = new Map<string, engine.Gathering>();
/** New records whose maker's secrets the page is storing. */
let held: engine.Held | undefined;

function party(id: string): engine.Gathering {
  const found = parties.get(id) ?? new engine.Gathering(id);
  parties.set(id, found);
  return found;
}

/** Gives the secrets to store. The new records stay in here until `letGo`. */
function hold(made: engine.Held): Bytes {
  held?.free();
  held = made;
  return own(made.secrets());
}

export const partyCalls = {
  recall: (id: string, { bytes, checked }: Copy) => party(id).recall(bytes, checked),
  addFiles: (id: string, files: Bytes[]) => party(id).add_files(packed(files)),
  forget(id: string) {
    parties.get(id)?.free();
    parties.delete(id);
  },

  scene(id: string, members: Bytes[]) {
    const scene = party(id).scene(packed(members));
    return { scene, copy: { bytes: own(party(id).bytes()), checked: own(party(id).checked()) } };
  },
  inspect: (id: string) => party(id).inspect(),
  nextYear: (id: string) => party(id).next_year(),

  /** Trusts nothing that was verified before. */
  auditParty(id: string, files: Bytes[]) {
    const fresh = new engine.Gathering(id);
    fresh.add_files(packed(files));
    return fresh.inspect();
  },

  host: (draft: Draft, arrival: Arrival, identity: Bytes | undefined) =>
    hold(engine.host(draft, arrival, identity)),
  join: (id: string, arrival: Arrival, identity: Bytes | undefined) =>
    hold(party(id).join(arrival, identity)),
  act: (id: string, secrets: Bytes, deed: Deed) => hold(party(id).act(secrets, deed)),
  letGo(id: string, stored: Bytes) {
    const made = held;
    held = undefined;
    if (!made) throw new Error("Nothing was prepared.");
    return party(id).release(made, stored);
  },

  propose: (id: string, host: Bytes, others: string[], choices: Choices) =>
    party(id).propose(host, others, choices),
  peek: (id: string, secrets: Bytes) => party(id).peek(secrets),
  sawCard: (id: string, secrets: Bytes) => own(party(id).saw_card(secrets)),
  sawNotes: (id: string, secrets: Bytes) => own(party(id).saw_notes(secrets)),
  owner: (secrets: Bytes) => engine.owner(secrets),
  memberBackup: (secrets: Bytes) => own(engine.member_backup(secrets)),

  partyOf: (link: string) => engine.party_of(link),
  newLink: (id: string, relays: string[], page: string) => party(id).new_link(relays, page),
  connect: (id: string, link: string, allowed: string[]) => party(id).connect(link, allowed),
  poll: (id: string, inputs: Input[]) => party(id).poll(inputs),
};
