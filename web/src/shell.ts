// The frame around every screen: heading, footer, progress, and the telling of errors.

import { type Child, fill, h } from "./dom";
import { Refusal } from "./engine/client";
import { button, notice, row } from "./parts/controls";
import { ask } from "./parts/dialog";
import { told } from "./parts/told";
import { StorageFailure } from "./storage/shelves";
import { switchLanguage, t } from "./words";

export interface Screen {
  title: string;
  subtitle?: string;
  tall?: boolean;
  body: Child;
  /** Takes files that are dropped on this screen, if it has a use of its own for them. */
  take?: (files: File[]) => void;
}

const app = document.getElementById("app") ?? document.body;
const status = h("div", { role: "status" });
const bar = h("progress", { "aria-labelledby": "working" });
document.body.append(status);

let current: (() => Screen) | undefined;
let drawn: Screen | undefined;
let queue = Promise.resolve();
let tasks = 0;

export const dropTaker = (): Screen["take"] => drawn?.take;

export function redraw(): void {
  if (!current) return;
  const { title, subtitle, tall, body } = (drawn = current());
  document.title = `${title} · Lootjes`;
  document.documentElement.lang = t.code;
  const other = button(
    t.otherLanguage.name,
    "",
    () => {
      switchLanguage();
      redraw();
    },
    "language",
  );
  other.lang = t.otherLanguage.code;
  fill(
    app,
    h(
      "header",
      { class: tall ? "sky tall" : "sky" },
      h("nav", {}, h("a", { class: "brand", href: "#" }, "Lootjes"), other),
      h("div", { class: "heading" }, h("h1", { tabindex: -1 }, title), subtitle && h("p", {}, subtitle)),
    ),
    h("main", {}, body),
    h(
      "footer",
      {},
      row(
        h("a", { href: "#" }, t.home.link),
        h("a", { href: "#audit" }, t.audit.title),
        h("a", { href: "#key" }, t.key.title),
      ),
      h("p", {}, t.footer),
    ),
  );
}

/** Shows a new screen at the address `#place`, to which a reload returns. */
export function show(place: string, screen: () => Screen): void {
  if (location.hash.slice(1) !== place) history.pushState(null, "", `#${place}`);
  const first = !current;
  current = screen;
  redraw();
  scrollTo(0, 0);
  // A screen reader starts again at the heading, which always says how things stand.
  if (!first) app.querySelector("h1")?.focus();
}

export function showProgress(done: number, total: number): void {
  bar.max = total;
  bar.value = done;
}

export function explain(error: unknown): HTMLElement {
  if (error instanceof Refusal) return notice("bad", told(error.problem));
  return notice(
    "bad",
    told({ kind: error instanceof StorageFailure ? "storage" : "crashed", english: String(error) }),
  );
}

/** Does slow work, one piece at a time, with the page out of reach meanwhile. A failure is told in a dialog. */
export function work(task: () => Promise<unknown>): void {
  tasks += 1;
  app.setAttribute("aria-busy", "true");
  fill(status, h("div", { class: "busy" }, h("span", { id: "working" }, t.working), bar));
  queue = queue.then(async () => {
    bar.removeAttribute("value");
    try {
      await task();
    } catch (error) {
      void ask(t.failed, explain(error));
    }
    tasks -= 1;
    if (tasks > 0) return;
    app.removeAttribute("aria-busy");
    fill(status);
  });
}

// `inert` would do this too, but it would also take the keyboard's place away.
app.addEventListener(
  "click",
  (event) => {
    if (tasks === 0) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
