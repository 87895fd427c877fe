// What this browser keeps: each seat's secrets, each draw's latest file, and one identity key.

import { sameBytes } from "../bytes";
import type { Bytes, Copy } from "../engine/types";
import { openShelves, type Shelves } from "./shelves";

export interface KeptDraw extends Copy {
  id: string;
  people: string[];
  note: string;
  done: boolean;
  /** The file holds something that was made here and has not been passed on. */
  unsent: boolean;
  changed: number;
}

let opened: Promise<Shelves> | undefined;
const shelves = (): Promise<Shelves> => (opened ??= openShelves());

export const store = {
  lasting: async () => (await shelves()).lasting,

  draw: async (id: string) => (await (await shelves()).get(`draw/${id}`)) as KeptDraw | undefined,
  draws: async () =>
    ((await (await shelves()).all("draw/")) as KeptDraw[]).sort((a, b) => b.changed - a.changed),
  changeDraw: async (id: string, change: (kept: KeptDraw | undefined) => KeptDraw | undefined) =>
    (await shelves()).update(`draw/${id}`, (kept) => change(kept as KeptDraw | undefined)),
  /** Leaves the seats' secrets alone: they are small, and nothing can make them again. */
  removeDraw: async (id: string) => (await shelves()).remove(`draw/${id}`),

  seat: async (id: string, seat: number) =>
    (await (await shelves()).get(`seat/${id}/${seat}`)) as Bytes | undefined,
  seats: async (id: string) => (await (await shelves()).all(`seat/${id}/`)) as Bytes[],
  /** Stores `next` only if the secrets are still `before`. This alone keeps two tabs from both unlocking. */
  swapSeat: async (id: string, seat: number, before: Bytes | undefined, next: Bytes) =>
    (await shelves()).update(`seat/${id}/${seat}`, (present) =>
      sameBytes(present as Bytes | undefined, before) ? next : undefined,
    ),

  identity: async () => (await (await shelves()).get("identity")) as Bytes | undefined,
  /** The first identity stays for good, since rosters may have pinned it. */
  offerIdentity: async (identity: Bytes) =>
    (await shelves()).update("identity", (present) => (present ? undefined : identity)),
};

/** Lets tabs work on a draw one after another. Where there are no locks, `swapSeat` makes the slower tab retry. */
export async function oneAtATime<T>(id: string, work: () => Promise<T>): Promise<T> {
  const attempt = { granted: false };
  try {
    return await navigator.locks.request(`lootjes/${id}`, () => {
      attempt.granted = true;
      return work();
    });
  } catch (error) {
    if (attempt.granted) throw error;
    return work();
  }
}

/** Asks the browser never to erase the store by itself, and tells whether it has promised that. */
export async function askToPersist(): Promise<boolean> {
  try {
    // Firefox puts the question to the user, who may never answer.
    const silence = new Promise<boolean>((resolve) => setTimeout(resolve, 500, false));
    return await Promise.race([navigator.storage.persist(), silence]);
  } catch {
    return false;
  }
}
