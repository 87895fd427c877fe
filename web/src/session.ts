// A draw as this browser has it, and the order in which the engine's results are stored.

import { sameBytes } from "./bytes";
import { call, Refusal } from "./engine/client";
import type {
  Action,
  Bytes,
  Choices,
  Copy,
  Opening,
  Problem,
  Roster,
  Seat,
  Standing,
  View,
} from "./engine/types";
import { oneAtATime, store } from "./storage/store";

export interface Session {
  view: View;
  copy: Copy;
  seats: Standing[];
  /** Whether the store took this copy. */
  kept: boolean;
  /** The file holds something that was made here and has not been passed on. */
  unsent: boolean;
  /** What did not fit when files were merged. */
  skipped: Problem[];
}

/** Each retry means that another tab got there first, so a few are plenty. */
const TRIES = 5;

export function refuse(kind: string, details: object = {}): never {
  throw new Refusal({ kind, english: "", ...details });
}

/** Adds what the seats here make of a file, and keeps the file unless that would replace a better one. */
async function settle(result: { view: View; copy: Copy }, madeHere: boolean): Promise<Session> {
  const { view, copy } = result;
  const seats = await Promise.all(
    (await store.seats(view.id)).map((secrets) => call("standing", copy, secrets)),
  );
  seats.sort((a, b) => a.index - b.index);
  const second = seats.find((seat) => seat.problem?.kind === "other_table")?.problem;
  if (second) throw new Refusal(second);

  let unsent = madeHere;
  const shutOut = seats.some((seat) => seat.problem?.kind === "seat_taken");
  const keep = !view.audit.fault && view.roster !== null && !shutOut;
  if (keep) {
    const { id, people, note } = view;
    await store.changeDraw(id, (kept) => {
      unsent ||= kept !== undefined && kept.unsent && sameBytes(kept.bytes, copy.bytes);
      return { ...copy, id, people, note, done: view.audit.progress.done, unsent, changed: Date.now() };
    });
  }
  return { view, copy, seats, kept: keep, unsent, skipped: [] };
}

/**
 * Merges files of one draw with this browser's copy. A transcript that was just received goes first,
 * so that a copy on a branch that the group has dropped cannot shut it out.
 */
export function load(id: string, transcripts: Bytes[], messages: Bytes[]): Promise<Session> {
  return oneAtATime(id, async () => {
    const kept = await store.draw(id);
    const [first, ...others] = [...transcripts, ...(kept ? [kept.bytes] : [])];
    if (!first) refuse(messages.length > 0 ? "no_plan" : "unknown_draw");
    const merged = await call("merge", first, [...others, ...messages], kept?.checked);
    // Copies that were put together here make a file that nobody else has yet.
    const isNew =
      transcripts.length > 0 &&
      messages.length === 0 &&
      ![first, ...others].some((file) => sameBytes(file, merged.copy.bytes));
    return { ...(await settle(merged, isNew)), skipped: merged.skipped };
  });
}

export async function create(roster: Roster, choices: Choices, replaced: Copy | undefined): Promise<Session> {
  return settle(await call("create", roster, choices, replaced), true);
}

/** Another tab may have got further than the screen shows. */
async function latest(session: Session): Promise<Copy> {
  return (session.kept ? await store.draw(session.view.id) : undefined) ?? session.copy;
}

/** The worker holds new messages back until the secrets that record them are on disk. */
export function act(session: Session, index: number, action: Action): Promise<Session> {
  const { id, people } = session.view;
  return oneAtATime(id, async () => {
    for (let tries = 0; tries < TRIES; tries++) {
      const before = await store.seat(id, index);
      const copy = await latest(session);
      const after = await call("prepare", copy, people[index] ?? "", before, action, await store.identity());
      if (await store.swapSeat(id, index, before, after)) {
        const result = await call("release");
        return settle(result, !sameBytes(result.copy.bytes, session.copy.bytes));
      }
    }
    refuse("other_tab");
  });
}

/** Opening pins the fingerprint, so the card too is shown only once the secrets are stored. */
export function open(session: Session, index: number): Promise<Opening> {
  const { id } = session.view;
  return oneAtATime(id, async () => {
    for (let tries = 0; tries < TRIES; tries++) {
      const before = (await store.seat(id, index)) ?? refuse("bad_store");
      const { opening, secrets } = await call("open", await latest(session), before);
      if (sameBytes(before, secrets) || (await store.swapSeat(id, index, before, secrets))) return opening;
    }
    refuse("other_tab");
  });
}

export async function markSent(session: Session): Promise<void> {
  session.unsent = false;
  await store.changeDraw(session.view.id, (kept) =>
    kept && sameBytes(kept.bytes, session.copy.bytes) ? { ...kept, unsent: false } : undefined,
  );
}

export async function backup(seat: Seat): Promise<Bytes> {
  return call("backup", (await store.seat(seat.draw, seat.index)) ?? refuse("bad_store"));
}

/** Never replaces a seat that is here already: that one may know more than the backup does. */
export async function restore(file: Bytes): Promise<{ seat: Seat; isNew: boolean }> {
  const secrets = await call("restore", file);
  const seat = await call("seat", secrets);
  return { seat, isNew: await store.swapSeat(seat.draw, seat.index, undefined, secrets) };
}

export async function publicKey(): Promise<string> {
  await store.offerIdentity(await call("newIdentity"));
  return call("publicKey", (await store.identity()) ?? refuse("bad_store"));
}
