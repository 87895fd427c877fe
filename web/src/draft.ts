// The draw that an organiser is putting together. It outlives a reload, but not the tab.

import type { Choices, Roster } from "./engine/types";

export interface Draft {
  roster: Roster;
  choices: Choices;
  /** The id of the draw that this one replaces. */
  replaces: string | null;
}

export function emptyDraft(): Draft {
  return {
    roster: { people: [], households: [], note: "" },
    choices: { everybody_deals: false, one_loop: false, narrow: false },
    replaces: null,
  };
}

export function recallDraft(): Draft {
  try {
    return (JSON.parse(sessionStorage.getItem("lootjes-draft") ?? "null") as Draft | null) ?? emptyDraft();
  } catch {
    return emptyDraft();
  }
}

export function keepDraft(draft: Draft): void {
  try {
    sessionStorage.setItem("lootjes-draft", JSON.stringify(draft));
  } catch {
    // Without storage the draft lasts until the next reload.
  }
}

function withoutHousehold(roster: Roster, names: string[]): string[][] {
  return roster.households
    .map((members) => members.filter((name) => !names.includes(name)))
    .filter((members) => members.length > 1);
}

export function joined(roster: Roster, more: Roster): Roster {
  return {
    people: [...roster.people, ...more.people],
    households: [...roster.households, ...more.households],
    note: roster.note || more.note,
  };
}

export function withoutPerson(roster: Roster, gone: string): Roster {
  const people = roster.people
    .filter(({ name }) => name !== gone)
    .map((person) => ({ ...person, not: person.not.filter((name) => name !== gone) }));
  return { ...roster, people, households: withoutHousehold(roster, [gone]) };
}

/** Its members leave the households that they were in. */
export function withHousehold(roster: Roster, members: string[]): Roster {
  return { ...roster, households: [...withoutHousehold(roster, members), members] };
}

export function dissolved(roster: Roster, members: string[]): Roster {
  return { ...roster, households: withoutHousehold(roster, members) };
}

export function withExclusion(roster: Roster, giver: string, recipient: string, on: boolean): Roster {
  const people = roster.people.map((person) => {
    const others = person.not.filter((name) => name !== recipient);
    return person.name === giver ? { ...person, not: on ? [...others, recipient] : others } : person;
  });
  return { ...roster, people };
}
