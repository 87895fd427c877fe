// Sends each file that people pick or drop to where it belongs, by its content and never by its name.

import { call, Refusal } from "./engine/client";
import type { Bytes } from "./engine/types";
import { contents } from "./files";
import { text } from "./parts/controls";
import { ask } from "./parts/dialog";
import { told } from "./parts/told";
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

async function sortReadable(files: File[]): Promise<{ sorted: Sorted; unread: Refusal[] }> {
  const sorted: Sorted = { transcript: [], message: [], backup: [], other: [], draw: undefined };
  const [draws, unread] = [new Set<string>(), new Array<Refusal>()];
  for (const file of files) {
    try {
      const bytes = await contents(file);
      const { kind, draw } = await call("sniff", bytes).catch((error: unknown) => {
        // Among several files, people need to know which one it is.
        if (error instanceof Refusal && files.length > 1) error.problem.file = file.name;
        throw error;
      });
      sorted[kind].push(bytes);
      if (draw) draws.add(draw);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unread.push(error);
    }
  }
  if (draws.size > 1) refuse("other_draw");
  [sorted.draw] = draws;
  return { sorted, unread };
}

/** Refuses all the files if one cannot be read. */
export async function sortFiles(files: File[]): Promise<Sorted> {
  const { sorted, unread } = await sortReadable(files);
  if (unread[0]) throw unread[0];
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
    // A shared folder may hold files that are half synced, and the draw goes on without those.
    const { sorted, unread } = await sortReadable(files);
    if (unread[0] && sorted.transcript.length === 0) throw unread[0];
    const restored = await restoreAll(sorted.backup, sorted.draw !== undefined);
    const draw = sorted.draw ?? restored;
    if (draw) {
      const session = await load(draw, sorted.transcript, sorted.message);
      if (session.view.roster) showDraw(session);
      else showAudit(session.view);
      const problems = unread.map(({ problem }) => told(problem));
      if (problems.length > 0) void ask(t.draw.leftOut, [text(t.draw.leftOutHelp), problems]);
    } else if (sorted.backup.length === 0) {
      await addRosters(sorted.other, true);
      showOrganise();
    }
  });
}
