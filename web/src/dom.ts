// Screens are trees of Preact nodes. Strings only ever become text, which keeps a name from becoming markup.

import type { VNode } from "preact";

export { h } from "preact";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a node with any properties
export type Child = VNode<any> | string | false | null | undefined | Child[];

/** Lets the styles shrink a text until its longest word fits on a line. */
export function fitted(...texts: string[]): Record<string, number> {
  const words = texts.flatMap((text) => text.split(/[\s-]+/));
  return { "--letters": words.reduce((most, word) => Math.max(most, word.length), 1) };
}
