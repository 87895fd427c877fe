// Tells the files that people pick or drop apart, by their content and never by their names.

import { call, Refusal } from "./engine/client";
import type { Bytes, Sniffed } from "./engine/types";
import { contents } from "./files";

export interface Named {
  name: string;
  bytes: Bytes;
}

export type Sorted = Named & Sniffed;

export const isParty = ({ kind }: Sniffed): boolean => kind === "party" || kind === "record";
export const isWhole = ({ kind }: Sniffed): boolean => kind === "party" || kind === "transcript";
export const isBackup = ({ kind }: Sniffed): boolean => kind === "secrets" || kind === "member";
export const bytesOf = (files: Named[]): Bytes[] => files.map(({ bytes }) => bytes);

export async function sortFiles(files: (File | Named)[]): Promise<{ sorted: Sorted[]; unread: Refusal[] }> {
  const [sorted, unread] = [new Array<Sorted>(), new Array<Refusal>()];
  for (const file of files) {
    try {
      const bytes = file instanceof File ? await contents(file) : file.bytes;
      sorted.push({ name: file.name, bytes, ...(await call("sniff", bytes)) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Among several files, people need to know which one it is.
      if (files.length > 1) error.problem.file = file.name;
      unread.push(error);
    }
  }
  return { sorted, unread };
}
