// Sends each file that people pick or drop to where it belongs, by its content and never by its name.

import { call, Refusal } from "./engine/client";
import type { Bytes } from "./engine/types";
import { contents } from "./files";
import { text } from "./parts/controls";
import { ask } from "./parts/dialog";
import { showAudit } from "./screens/audit";
import { showDraw } from "./screens/draw";
import { addRosters, showOrganise } from "./screens/organise";
import { load, refuse, restore } from "./session";
import { work } from "./shell";
import { store } from "./storage/store";
import { t } from "./words";

export interface Sorted {
  transcript: Bytes[];
  message: Bytes[];
  backup: Bytes[];
  other: Bytes[];
  /** The draw that the transcripts and messages are of. */
  draw: string | undefined;
}

export async function sortFiles(files: File[]): Promise<Sorted> {
  const sorted: Sorted = { transcript: [], message: [], backup: [], other: [], draw: undefined };
  for (const file of files) {
    const bytes = await contents(file);
    const { kind, draw } = await call("sniff", bytes).catch((error: unknown) => {
      // Among several files, people need to know which one it is.
      if (error instanceof Refusal && files.length > 1) error.problem.file = file.name;
      throw error;
    });
    sorted[kind].push(bytes);
    if (draw && (sorted.draw ??= draw) !== draw) refuse("other_draw");
  }
  return sorted;
}

async function restoreAll(backups: Bytes[], hasFile: boolean): Promise<string | undefined> {
  const results = [];
  for (const file of backups) results.push(await restore(file));
  const draw = results[0]?.seat.draw;
  if (!draw) return undefined;
  const known = (await store.draw(draw)) !== undefined;
  const lines = results.map(({ seat, isNew }) =>
    (isNew ? t.backup.restored : t.backup.alreadyHere)(seat.name),
  );
  void ask(t.backup.restore, [lines.map(text), !known && !hasFile && text(t.backup.nowTheFile)]);
  return known ? draw : undefined;
}

export function openFiles(files: File[]): void {
  work(async () => {
    const sorted = await sortFiles(files);
    const restored = await restoreAll(sorted.backup, sorted.draw !== undefined);
    const draw = sorted.draw ?? restored;
    if (draw) {
      const session = await load(draw, sorted.transcript, sorted.message);
      if (session.view.roster) showDraw(session);
      else showAudit(session.view);
    } else if (sorted.backup.length === 0) {
      await addRosters(sorted.other, true);
      showOrganise();
    }
  });
}
