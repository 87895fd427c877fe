// Anybody's check of any transcript, with the verdict in plain words.

import type { Child } from "../dom";
import { call, Refusal } from "../engine/client";
import type { Bytes, Copy, Fault, View } from "../engine/types";
import { sortFiles } from "../intake";
import { bullets, card, fingerprint, hint, notice, nowCard, picker, text } from "../parts/controls";
import { garland } from "../parts/garland";
import { revealed } from "../parts/loops";
import { details } from "../parts/told";
import { explain, show, work } from "../shell";
import { t } from "../words";

export function faultInWords(fault: Fault): Child {
  return [text(t.reports.unsound(fault)), details(fault.reason)];
}

function gameInWords({ audit: { outcome, progress }, people }: View): string[] {
  const result = (winner: string | null): string[] =>
    winner ? [t.games.won(winner)] : progress.done ? [t.games.tie] : [];
  switch (outcome.kind) {
    case "draw":
      return outcome.failed ? [t.reports.all_vetoed()] : [];
    case "deck":
      return [
        t.games.dealt(outcome.dealt),
        ...(outcome.table.length > 0 ? [t.games.table(outcome.table)] : []),
        ...outcome.shown.map(([name, cards]) => t.games.shown(name, cards)),
      ];
    case "penney":
      return [
        ...outcome.picks.flatMap((pick, seat) => (pick ? [t.games.picked(people[seat] ?? "", pick)] : [])),
        ...(outcome.score ? [t.games.score(...outcome.score)] : []),
        ...result(outcome.winner),
      ];
    case "nim":
      return [
        ...(outcome.position ? [t.games.heaps(outcome.position.heaps)] : []),
        ...result(outcome.winner),
      ];
  }
}

function verdict(view: View): Child {
  const { fault, progress, outcome, strays, messages } = view.audit;
  const isDraw = outcome.kind === "draw";
  return [
    card(
      t.audit.kinds[outcome.kind],
      fault ? notice("bad", faultInWords(fault)) : notice("good", t.audit.soundHelp(messages)),
      strays.length > 0 && notice("warn", t.audit.strays(strays.length)),
      bullets([
        t.plan.people(view.people),
        ...(fault
          ? []
          : [
              progress.done ? t.audit.finished : t.audit.unfinished(progress.waiting_for),
              ...gameInWords(view),
            ]),
        ...(view.replaces ? [t.redo.claim(view.replaces.reached, view.replaces.awaited)] : []),
      ]),
      !isDraw && hint(t.games.elsewhere),
      !fault && isDraw && !progress.done && garland(view),
    ),
    progress.fingerprint &&
      card(t.envelope.words, hint(t.envelope.wordsHelp), fingerprint(progress.fingerprint)),
    isDraw && revealed(outcome, view.people.length),
  ];
}

async function judge(first: Bytes, others: Bytes[]): Promise<void> {
  showAudit((await call("audit", first, others)).view);
}

export function auditCopy(copy: Copy): void {
  work(() => judge(copy.bytes, []));
}

function auditFiles(files: File[]): void {
  work(async () => {
    try {
      const { transcript, message, other, backup } = await sortFiles(files);
      // With no transcript among them, the engine says what the first file is instead.
      const [first, ...others] =
        transcript.length > 0 ? [...transcript, ...message] : [...message, ...other, ...backup];
      if (first) await judge(first, others);
    } catch (error) {
      if (!(error instanceof Refusal && error.problem.kind === "unsound")) throw error;
      showAudit(error);
    }
  });
}

/** Without a result, asks for files. A refusal is the verdict on a file too damaged to read. */
export function showAudit(result?: View | Refusal): void {
  const unsound = result instanceof Refusal || Boolean(result?.audit.fault);
  show("audit", () => ({
    title: !result ? t.audit.title : unsound ? t.audit.unsound : t.audit.sound,
    take: auditFiles,
    body: [
      result && (result instanceof Refusal ? explain(result) : verdict(result)),
      (result ? card : nowCard)(
        result ? t.audit.another : t.audit.heading,
        text(t.audit.help),
        picker(t.audit.pick, result ? "" : "primary", auditFiles),
      ),
    ],
  }));
}
