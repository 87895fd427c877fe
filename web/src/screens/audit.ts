// Anybody's check of any file, with the verdict in plain words.

import type { Child } from "../dom";
import { verdict as drawVerdict } from "../draw/describe";
import { call, Refusal } from "../engine/client";
import { card, hint, notice, nowCard, picker, text } from "../parts/controls";
import { told } from "../parts/told";
import { verdict as partyVerdict } from "../party/describe";
import { show, work } from "../shell";
import { bytesOf, isParty, isWhole, type Named, type Sorted, sortFiles } from "../sorting";
import { t } from "../words";

interface Verdict {
  sound: boolean;
  words: () => Child;
}

const refused = ({ problem }: Refusal): Verdict => ({
  sound: false,
  words: () => notice("bad", told(problem)),
});

/** The files are of one draw. If none is a whole copy, the engine says what the first one is instead. */
async function judge(files: Sorted[]): Promise<Verdict> {
  const [first, ...others] = [...files.filter(isWhole), ...files.filter((file) => !isWhole(file))];
  try {
    if (first?.id && isParty(first)) {
      const inspection = await call("auditParty", first.id, bytesOf(files));
      return { sound: !inspection.view.fault, words: () => partyVerdict(inspection) };
    }
    const view = await call("audit", first?.bytes ?? new Uint8Array(), bytesOf(others));
    return { sound: !view.audit.fault, words: () => drawVerdict(view) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refused(error);
  }
}

/** Each file gets its verdict. Without files, this asks for some. */
export async function showAudit(files: (File | Named)[] = []): Promise<void> {
  const { sorted, unread } = await sortFiles(files);
  const verdicts = unread.map(refused);
  const draws = new Map<unknown, Sorted[]>();
  for (const file of sorted) draws.set(file.id ?? file, [...(draws.get(file.id ?? file) ?? []), file]);
  for (const copies of draws.values()) {
    const { sound, words } = await judge(copies);
    const names = copies.map(({ name }) => name);
    verdicts.push({ sound, words: () => [files.length > 1 && hint(t.audit.together(names)), words()] });
  }
  const [none, take] = [files.length === 0, (more: File[]): void => work(() => showAudit(more))];
  show("audit", () => ({
    title: none ? t.audit.title : verdicts.every(({ sound }) => sound) ? t.audit.sound : t.audit.unsound,
    take,
    body: [
      verdicts.map(({ words }) => words()),
      (none ? nowCard : card)(
        none ? t.audit.heading : t.audit.another,
        text(t.audit.help),
        picker(t.audit.pick, none ? "primary" : "", take),
      ),
    ],
  }));
}
