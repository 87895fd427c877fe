// Gets names and rules into the host's list, and keeps the advice on them up to date.

import { type Child } from "../dom";
import { changeDraft, desk, emptyDraft, undo, withoutPerson } from "../draft";
import { call, refuse } from "../engine/client";
import type { Bytes, Draft, Read, Report } from "../engine/types";
import { button, notice } from "../parts/controls";
import { told, warnings } from "../parts/told";
import { explain, openFiles, redraw, work } from "../shell";
import { bytesOf, isWhole, sortFiles } from "../sorting";
import { t } from "../words";

export const FEWEST_PEOPLE = 3;
/** Advice on hard rules takes a while, so a run of taps asks for it once. */
const PAUSE_MS = 250;

export const typed = { value: "" };
/** The text that brought these people, for an undo to put back. */
const typedFor = new WeakMap<Draft["people"], string>();
/** What may have been misread. */
let doubts: Report[] = [];
export let advice: () => Child = () => null;
let adviceTimer: number | undefined;

export function askAdvice(): void {
  const { draft } = desk;
  const tell = (words: () => Child): void => {
    if (draft.people !== desk.draft.people) return;
    advice = words;
    redraw();
  };
  clearTimeout(adviceTimer);
  if (draft.people.length < FEWEST_PEOPLE || desk.purpose.kind === "redo") advice = () => null;
  else
    adviceTimer = setTimeout(() => {
      call("advise", draft).then(
        (counsel) => tell(() => warnings(counsel.warnings)),
        (error: unknown) => tell(() => explain(error)),
      );
    }, PAUSE_MS);
  redraw();
}

export function change(draft: Draft): void {
  changeDraft(draft);
  askAdvice();
}

/** All or nothing. */
async function read(draft: Draft, files: Bytes[], how: "addRoster" | "addYear"): Promise<Read> {
  const found = [];
  for (const file of files) {
    const result = await call(how, draft, file);
    draft = result.draft;
    found.push(...result.warnings);
  }
  return { draft, warnings: found };
}

/** A new list from roster files. */
export async function addRosters(files: Bytes[]): Promise<Draft> {
  const result = await read(emptyDraft(), files, "addRoster");
  doubts = result.warnings;
  return result.draft;
}

export async function addTyped(): Promise<void> {
  if (!typed.value.trim()) return;
  const result = await call("addLines", desk.draft, typed.value);
  typedFor.set(result.draft.people, typed.value);
  // The box is empty now, so its line numbers would say nothing.
  [typed.value, doubts] = [
    "",
    result.warnings.map((doubt) => ("line" in doubt ? { ...doubt, line: null } : doubt)),
  ];
  change(result.draft);
}

/** Here a draw's file means last year's. */
export function addFiles(files: File[]): void {
  work(async () => {
    const { sorted, unread } = await sortFiles(files);
    if (unread[0]) throw unread[0];
    const [rosters, years] = [sorted.filter(({ kind }) => !kind), sorted.filter(isWhole)];
    const bringsNames = rosters.length > 0 || years.some(({ kind }) => kind === "party");
    if (!bringsNames && desk.draft.people.length === 0) {
      openFiles(files);
      return;
    }
    if (rosters.length + years.length < sorted.length) refuse({ kind: "no_roster" });
    const people = await read(desk.draft, bytesOf(rosters), "addRoster");
    const all = await read(people.draft, bytesOf(years), "addYear");
    doubts = [...people.warnings, ...all.warnings];
    change(all.draft);
  });
}

function doubtInWords(doubt: Report): Child {
  if (doubt.kind !== "one_seat") return notice("warn", told(doubt));
  const split = async (): Promise<void> => {
    const couple = doubt.name.replace(/ (en|and|und|et) |[+/]/gi, " & ");
    const { draft } = await call("addLines", withoutPerson(desk.draft, doubt.name), couple);
    doubts = doubts.filter((other) => other !== doubt);
    change(draft);
  };
  return notice(
    "warn",
    told(doubt),
    button(t.organise.split, "", () => work(split)),
  );
}

export const doubtsInWords = (): Child => doubts.map(doubtInWords);

export function forgetDoubts(): void {
  doubts = [];
}

export function undoLast(): void {
  typed.value ||= typedFor.get(desk.draft.people) ?? "";
  forgetDoubts();
  undo();
  askAdvice();
}
