// Setting up a draw, with the plan's advice beside it.

import { type Child, fill, h } from "../dom";
import { emptyDraft, joined, keepDraft, recallDraft, withoutPerson } from "../draft";
import { call } from "../engine/client";
import type { Bytes, Choices, Copy, Problem, Roster } from "../engine/types";
import { openFiles, sortFiles } from "../intake";
import {
  button,
  card,
  field,
  fold,
  hint,
  notice,
  nowCard,
  picker,
  text,
  toggle,
  wideRow,
} from "../parts/controls";
import { adviceInWords } from "../parts/plan";
import { RulesEditor } from "../parts/rules-editor";
import { told } from "../parts/told";
import { create, refuse, type Session } from "../session";
import { explain, redraw, type Screen, show, work } from "../shell";
import { store } from "../storage/store";
import { t } from "../words";
import { showDraw } from "./draw";

const FEWEST_PEOPLE = 3;
/** Advice on hard rules takes a while, so a run of taps asks for it once. */
const PAUSE_MS = 120;

let draft = recallDraft();
/** The replaced file as it was shown; one with a fault is in no store. */
let replaced: Copy | undefined;
let warnings: Problem[] = [];
let asked = 0;

const typed = h("textarea", { id: "names", autocapitalize: "words", spellcheck: "false" });
const advice = h("div", { class: "stack", "aria-live": "polite" });
const editor = new RulesEditor(() => draft.roster, change);

function change(roster: Roster): void {
  const wasEmpty = draft.roster.people.length === 0;
  draft.roster = roster;
  keepDraft(draft);
  if (wasEmpty || roster.people.length === 0) redraw();
  else refresh();
}

async function currentAdvice(): Promise<Child> {
  const people = draft.roster.people.length;
  if (people < FEWEST_PEOPLE) return hint(t.organise.needThree);
  try {
    return adviceInWords(await call("advise", draft.roster, draft.choices), people);
  } catch (error) {
    return explain(error);
  }
}

function refresh(): void {
  editor.draw();
  const mine = ++asked;
  setTimeout(() => {
    if (mine !== asked) return;
    void currentAdvice().then((words) => {
      if (mine === asked) fill(advice, words);
    });
  }, PAUSE_MS);
}

/** Adds the people of roster files to the draft, or starts a new one with them. All or nothing. */
export async function addRosters(files: Bytes[], afresh: boolean): Promise<void> {
  const base = afresh ? emptyDraft() : draft;
  let { roster } = base;
  const found = [];
  for (const file of files) {
    const read = await call("readRoster", file);
    roster = joined(roster, read.roster);
    found.push(...read.warnings);
  }
  draft = { ...base, roster: (await call("checkRoster", roster)).roster };
  warnings = found;
  keepDraft(draft);
}

async function addTyped(): Promise<void> {
  if (!typed.value.trim()) return;
  await addRosters([new TextEncoder().encode(typed.value)], false);
  typed.value = "";
  redraw();
}

/** Once there are names, a transcript means last year's draw. */
function addFiles(files: File[]): void {
  work(async () => {
    const { transcript, other, message, backup } = await sortFiles(files);
    if (other.length + draft.roster.people.length === 0) {
      openFiles(files);
      return;
    }
    if (message.length + backup.length > 0) refuse("no_roster");
    if (other.length > 0) await addRosters(other, false);
    for (const file of transcript) {
      ({ roster: draft.roster, warnings } = await call("excludeLastYear", draft.roster, file));
      keepDraft(draft);
    }
    redraw();
  });
}

function startAfresh(): void {
  [draft, replaced, warnings, typed.value] = [emptyDraft(), undefined, [], ""];
  keepDraft(draft);
}

function make(): void {
  work(async () => {
    await addTyped();
    const old = draft.replaces
      ? (replaced ?? (await store.draw(draft.replaces)) ?? refuse("unknown_draw"))
      : undefined;
    const session = await create(draft.roster, draft.choices, old);
    startAfresh();
    showDraw(session);
  });
}

function choice(name: keyof Choices): HTMLElement {
  const [label, help] = t.organise.choices[name];
  return toggle(label, help, draft.choices[name], (on) => {
    draft.choices[name] = on;
    keepDraft(draft);
    refresh();
  });
}

function screen(): Screen {
  const note = h(
    "textarea",
    { rows: 2, maxlength: 1000, placeholder: t.organise.noteExample },
    draft.roster.note,
  );
  note.addEventListener("input", () => {
    draft.roster.note = note.value;
    keepDraft(draft);
  });
  const clear = (): void => {
    startAfresh();
    showOrganise();
  };
  const anybody = draft.roster.people.length > 0;
  typed.placeholder = anybody ? "" : "Anna\nBram\nChloë";
  typed.rows = anybody ? 2 : 5;
  refresh();
  return {
    title: draft.replaces ? t.redo.button : t.organise.title,
    take: addFiles,
    body: [
      draft.replaces && notice("warn", text(t.redo.help)),
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          card(
            t.organise.who,
            field(t.organise.names, t.organise.namesHelp, typed),
            wideRow(
              button(t.organise.add, "green", () => work(addTyped), "add"),
              picker(t.organise.roster, "", addFiles),
            ),
            warnings.map((warning) => notice("warn", told(warning))),
          ),
          anybody && card(t.organise.rules, editor.element, hint(t.organise.lastYear)),
        ),
        nowCard(
          t.plan.title,
          advice,
          choice("everybody_deals"),
          fold(t.organise.more, "", choice("one_loop"), choice("narrow")),
          field(t.organise.note, t.organise.noteHelp, note),
          button(t.organise.make, "primary", make),
          anybody && button(t.organise.clear, "plain", clear),
        ),
      ),
    ],
  };
}

export function showOrganise(): void {
  show("new", screen);
}

/** The same people and rules again, but for those who left. */
export function showRedo({ view, copy }: Session): void {
  const { outcome } = view.audit;
  if (!view.roster || outcome.kind !== "draw") return;
  startAfresh();
  draft = {
    roster: outcome.left.reduce(withoutPerson, { ...view.roster }),
    choices: { ...view.choices },
    replaces: view.id,
  };
  replaced = copy;
  keepDraft(draft);
  showOrganise();
}
