// The host's form: names and rules for a new party, for a party's new list, or for a redo of format 1.

import { type Child, h } from "../dom";
import {
  canUndo,
  changeDraft,
  desk,
  emptyDraft,
  renamed,
  replaced,
  setMe,
  setNote,
  startDraft,
  undo,
  withoutPerson,
} from "../draft";
import { showDraw } from "../draw/screen";
import { redo } from "../draw/session";
import { call, refuse } from "../engine/client";
import type { Bytes, Draft, Read, Report } from "../engine/types";
import {
  button,
  card,
  choice,
  field,
  hint,
  notice,
  nowCard,
  picker,
  row,
  text,
  toggle,
  wideRow,
} from "../parts/controls";
import { storeWarnings } from "../parts/lasting";
import { RulesEditor } from "../parts/rules-editor";
import { told, warnings } from "../parts/told";
import { showParty } from "../party/screen";
import { hostParty, openParty } from "../party/session";
import { confirm, explain, go, openFiles, redraw, type Screen, show, work } from "../shell";
import { bytesOf, isWhole, sortFiles } from "../sorting";
import { askToPersist, store } from "../storage/store";
import { makesLinks } from "../surroundings";
import { t } from "../words";

const FEWEST_PEOPLE = 3;
/** Advice on hard rules takes a while, so a run of taps asks for it once. */
const PAUSE_MS = 250;

const typed = { value: "" };
const editor = new RulesEditor(() => desk.draft, change);
/** The text that brought these people, for an undo to put back. */
const typedFor = new WeakMap<Draft["people"], string>();
/** What may have been misread. */
let doubts: Report[] = [];
let advice: () => Child = () => null;
let adviceTimer: number | undefined;
let isUnlisted = false;
let lasting = true;

function askAdvice(): void {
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

function change(draft: Draft): void {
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

async function addTyped(): Promise<void> {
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
function addFiles(files: File[]): void {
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

function rename(): void {
  const names = desk.draft.people.map(({ name }): [string, string] => [name, name]);
  const [from, to] = [{ value: names[0]?.[0] ?? "" }, { value: "" }];
  const body = [
    choice(t.organise.renameFrom, from, names),
    field(t.organise.renameTo, to, { maxLength: 100 }),
  ];
  confirm(t.organise.rename, body, t.organise.rename, async () => {
    const draft = renamed(desk.draft, from.value, to.value.trim());
    await call("checkDraft", draft);
    if (desk.me === from.value) setMe(to.value.trim());
    change(draft);
  });
}

function finish(make: (draft: Draft) => Promise<() => void>): void {
  work(async () => {
    await addTyped();
    const onward = await make(desk.draft);
    startDraft();
    [doubts, isUnlisted] = [[], false];
    onward();
  });
}

function invite(byLink: boolean): void {
  finish(async (draft) => {
    const isListed = draft.people.some(({ name }) => name === desk.me);
    if (!desk.me.trim() || (!isListed && !isUnlisted && draft.people.length > 0))
      refuse({ kind: "who_are_you" });
    const session = await hostParty({ ...draft, renames: [], removed: [] }, desk.me.trim(), byLink);
    void askToPersist();
    return () => showParty(session);
  });
}

function saveList(id: string): void {
  finish(async (draft) => {
    const session = await openParty(id);
    // Somebody who was added and renamed in one go is simply new to the party.
    const isKnown = (name: string): boolean =>
      session.scene?.view.people.some((p) => p.name === name) ?? false;
    const renames = draft.renames.filter(([old]) => isKnown(old));
    await session.act(session.host ?? refuse({ kind: "bad_store" }), {
      kind: "list",
      draft: { ...draft, renames },
    });
    return () => showParty(session);
  });
}

function makeRedo(id: string): void {
  finish(async (draft) => {
    const session = await redo(replaced ?? (await store.draw(id)) ?? refuse({ kind: "unknown_draw" }), draft);
    return () => showDraw(session);
  });
}

function whoAreYou(): Child {
  const { people } = desk.draft;
  const pick = (name: string, unlisted: boolean) => (): void => {
    isUnlisted = unlisted;
    setMe(name);
    redraw();
  };
  const me = { value: desk.me };
  const chip = (name: string): Child =>
    button(name, "chip", pick(name, false), { "aria-pressed": !isUnlisted && name === desk.me });
  const help = people.length > 0 ? t.organise.yourNameHelp : "";
  return [
    people.length > 0 &&
      row(
        people.map(({ name }) => chip(name)),
        button(t.organise.notListed, "chip taken", pick("", true), { "aria-pressed": isUnlisted }),
      ),
    (isUnlisted || people.length === 0) &&
      field(t.organise.yourName, me, { help, maxLength: 100, changed: () => setMe(me.value) }),
  ];
}

function lastCard(): Child {
  const { draft, purpose } = desk;
  const note = { value: draft.note };
  const options = {
    rows: 2,
    maxLength: 1000,
    placeholder: t.organise.noteExample,
    changed: () => setNote(note.value),
  };
  const rest = [
    field(t.organise.note, note, options),
    h("div", { class: "stack", role: "status" }, advice()),
  ];
  if (purpose.kind === "redo") {
    return nowCard(
      t.organise.last,
      rest,
      button(t.redo.make, "primary", () => makeRedo(purpose.id)),
    );
  }
  if (purpose.kind === "list") {
    const back = button(t.cancel, "plain", () => go(`party/${purpose.id}`));
    return nowCard(
      t.organise.last,
      rest,
      button(t.organise.save, "primary", () => saveList(purpose.id)),
      back,
    );
  }
  const linked = makesLinks();
  return nowCard(
    draft.people.length > 0 ? t.organise.you : t.organise.last,
    whoAreYou(),
    rest,
    !draft.open && draft.people.length < FEWEST_PEOPLE && hint(t.organise.needThree),
    storeWarnings(lasting),
    button(linked ? t.organise.makeLink : t.organise.makeFile, "primary", () => invite(linked)),
    linked && button(t.organise.byFile, "plain", () => invite(false)),
  );
}

function rulesCard(): Child {
  const { draft, purpose } = desk;
  const fewer = (): void =>
    change({ ...draft, people: [...draft.people], history: draft.history.slice(0, -1) });
  return card(
    t.organise.rules,
    editor.view(),
    draft.history.length > 0 &&
      row(
        text(t.plan.history(draft.history.length)),
        purpose.kind !== "list" && button(t.organise.fewerYears(draft.history.length), "plain", fewer),
      ),
    row(button(t.organise.rename, "plain", rename)),
  );
}

function screen(): Screen {
  const { draft, purpose } = desk;
  const anybody = draft.people.length > 0;
  const takeBack = (): void => {
    typed.value ||= typedFor.get(draft.people) ?? "";
    doubts = [];
    undo();
    editor.pick([]);
    askAdvice();
  };
  const names = anybody
    ? field(t.organise.moreNames, typed, { id: "names", rows: 1 })
    : field(t.organise.names, typed, {
        id: "names",
        rows: 6,
        help: t.organise.namesHelp,
        placeholder: "Anna & Bram\nChloë\nDaan",
      });
  const who = card(
    t.organise.who,
    anybody && text(t.and(draft.people.map(({ name }) => name))),
    names,
    wideRow(
      button(t.organise.add, anybody ? "" : "primary", () => work(addTyped)),
      picker(t.organise.roster, "plain", addFiles),
    ),
    doubts.map(doubtInWords),
    purpose.kind !== "redo" &&
      toggle(t.organise.open, t.organise.openHelp, draft.open, (open) => change({ ...draft, open })),
  );
  const tools = wideRow(
    canUndo() && button(t.organise.undo, "plain", takeBack),
    anybody && purpose.kind === "party" && button(t.organise.clear, "plain", () => change(emptyDraft())),
  );
  const first = h("div", { class: "stack" }, who, anybody && rulesCard(), tools);
  return {
    title: { party: t.organise.title, list: t.organise.listTitle, redo: t.redo.button }[purpose.kind],
    take: addFiles,
    body: [
      purpose.kind === "redo" && notice("warn", t.redo.help),
      h(
        "div",
        { class: anybody || draft.open ? "columns" : "stack" },
        first,
        (anybody || draft.open) && lastCard(),
      ),
    ],
  };
}

export function showOrganise(): void {
  show("new", screen);
  askAdvice();
  void store.lasting().then((answer) => (lasting = answer));
}
