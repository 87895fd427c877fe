// The small pieces that every screen is made of.

import { type Child, h } from "../dom";

export function button(label: string, style: string, onclick: () => void, id?: string): HTMLButtonElement {
  return h("button", { type: "button", class: style, onclick, id }, label);
}

export function card(title: string, ...children: Child[]): HTMLElement {
  return h("section", { class: "card" }, h("h2", {}, title), children);
}

/** A card that says what to do now. */
export function nowCard(title: string, ...children: Child[]): HTMLElement {
  return h("section", { class: "card now" }, h("h2", {}, title), children);
}

export function notice(tone: "good" | "warn" | "bad", ...children: Child[]): HTMLElement {
  return h("div", { class: `notice ${tone}` }, children);
}

export function fold(title: string, style: string, ...children: Child[]): HTMLElement {
  return h("details", { class: style }, h("summary", {}, title), h("div", { class: "stack" }, children));
}

export const text = (words: string): HTMLElement => h("p", {}, words);
export const hint = (words: string): HTMLElement => h("p", { class: "soft" }, words);
export const row = (...children: Child[]): HTMLElement => h("div", { class: "row" }, children);
export const wideRow = (...children: Child[]): HTMLElement => h("div", { class: "row fill" }, children);

export function bullets(lines: string[]): Child {
  return (
    lines.length > 0 &&
    h(
      "ul",
      {},
      lines.map((line) => h("li", {}, line)),
    )
  );
}

export function field(label: string, help: string, input: HTMLTextAreaElement): HTMLElement {
  return h("label", { class: "field" }, label, h("span", { class: "soft" }, help), input);
}

export function toggle(label: string, help: string, on: boolean, change: (on: boolean) => void): HTMLElement {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked: on,
    onchange: () => change(input.checked),
  });
  return h("label", { class: "check" }, input, h("span", {}, label, h("span", { class: "soft" }, help)));
}

/** A button that opens the file picker. It accepts any file: phones grey out endings that they do not know. */
export function picker(label: string, style: string, take: (files: File[]) => void): Child {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) take(files);
  });
  return [button(label, style, () => input.click()), input];
}

export function fingerprint(words: string): HTMLElement {
  return h(
    "p",
    { class: "code words", lang: "en", translate: "no" },
    words.split(" ").map((word) => h("span", {}, `${word} `)),
  );
}
