// The reader's language. `t` is a live binding, so a redraw is all that a switch needs.

import { en } from "./en";
import { nl } from "./nl";

function chosen(): string | null {
  try {
    return localStorage.getItem("lootjes-language");
  } catch {
    return null;
  }
}

const preferred = chosen() ?? navigator.languages.find((tag) => /^(en|nl)\b/.test(tag));
export let t = preferred?.startsWith("nl") ? nl : en;

export function switchLanguage(): void {
  t = t === en ? nl : en;
  try {
    localStorage.setItem("lootjes-language", t.code);
  } catch {
    // Without storage the choice lasts until the next reload.
  }
}
