// The list that a host is putting together. It outlives a reload, but not the tab.

import type { Copy, Draft } from "./engine/types";

/** What the list will become: a new party, a party's new list, or the redo of a draw of format 1. */
export type Purpose = { kind: "party" } | { kind: "list" | "redo"; id: string };

export interface Desk {
  draft: Draft;
  purpose: Purpose;
  /** The host's own name, on the list or not. */
  me: string;
}

const KEY = "lootjes-desk";

export const emptyDraft = (): Draft => ({
  people: [],
  households: [],
  note: "",
  open: false,
  history: [],
  renames: [],
  removed: [],
});

function recall(): Desk | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Desk | null;
  } catch {
    return null;
  }
}

export let desk: Desk = recall() ?? { draft: emptyDraft(), purpose: { kind: "party" }, me: "" };
/** The file that a redo replaces, as it was shown: one with a fault is in no store. */
export let replaced: Copy | undefined;
let earlier: Desk[] = [];

function keep(next: Desk): void {
  desk = next;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(desk));
  } catch {
    // Without storage the list lasts until the next reload.
  }
}

export function startDraft(draft = emptyDraft(), purpose: Purpose = { kind: "party" }, copy?: Copy): void {
  [earlier, replaced] = [[], copy];
  keep({ draft, purpose, me: "" });
}

/** A change that can be undone. */
export function changeDraft(draft: Draft): void {
  earlier.push(desk);
  keep({ ...desk, draft });
}

export const setNote = (note: string): void => keep({ ...desk, draft: { ...desk.draft, note } });
export const setMe = (me: string): void => keep({ ...desk, me });
export const canUndo = (): boolean => earlier.length > 0;

export function undo(): void {
  const { draft } = earlier.pop() ?? desk;
  keep({ ...desk, draft: { ...draft, note: desk.draft.note || draft.note } });
}

/** These people leave the households that they were in. */
export function dissolved(draft: Draft, names: string[]): Draft {
  const households = draft.households.map((members) => members.filter((name) => !names.includes(name)));
  return { ...draft, households: households.filter((members) => members.length > 1) };
}

export function withHousehold(draft: Draft, members: string[]): Draft {
  return { ...draft, households: [...dissolved(draft, members).households, members] };
}

export function withoutPerson(draft: Draft, gone: string): Draft {
  const people = draft.people
    .filter(({ name }) => name !== gone)
    .map((person) => ({
      ...person,
      not: person.not.filter((name) => name !== gone),
      last_year: person.last_year.filter((name) => name !== gone),
      must: person.must === gone ? null : person.must,
    }));
  return { ...dissolved(draft, [gone]), people, removed: [...draft.removed, gone] };
}

export function renamed(draft: Draft, from: string, to: string): Draft {
  const name = (old: string): string => (old === from ? to : old);
  const people = draft.people.map((person) => ({
    ...person,
    name: name(person.name),
    not: person.not.map(name),
    last_year: person.last_year.map(name),
    must: person.must && name(person.must),
  }));
  const isFirst = !draft.renames.some(([, now]) => now === from);
  const renames = draft.renames.map(([old, now]): [string, string] => [old, name(now)]);
  return {
    ...draft,
    people,
    households: draft.households.map((members) => members.map(name)),
    history: draft.history.map((year) => year.map(([giver, recipient]) => [name(giver), name(recipient)])),
    renames: isFirst ? [...renames, [from, to]] : renames,
  };
}

export function withExclusion(draft: Draft, giver: string, recipient: string, on: boolean): Draft {
  const people = draft.people.map((person) => {
    const others = person.not.filter((name) => name !== recipient);
    const last_year = person.last_year.filter((name) => name !== recipient);
    return person.name === giver
      ? { ...person, last_year, not: on ? [...others, recipient] : others }
      : person;
  });
  return { ...draft, people };
}

export function withMust(draft: Draft, giver: string, must: string | null): Draft {
  return { ...draft, people: draft.people.map((p) => (p.name === giver ? { ...p, must } : p)) };
}
