// Bytes on their way to and from WebAssembly.

import { Files } from "../../target/bindings/engine.js";
import type { Bytes } from "./types";

export const own = (bytes: Uint8Array): Bytes => bytes as Bytes;

/** The garbage collector frees the list. */
export function packed(list: Bytes[]): Files {
  const files = new Files();
  for (const bytes of list) files.push(bytes);
  return files;
}

export function unpacked(files: Files): Bytes[] {
  const list = [];
  for (let last = files.pop(); last; last = files.pop()) list.push(own(last));
  return list.reverse();
}
