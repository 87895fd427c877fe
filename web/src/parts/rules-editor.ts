// Households and exclusions, made by tapping names.

import { type Child, fill, h } from "../dom";
import { dissolved, withExclusion, withHousehold, withoutPerson } from "../draft";
import type { Roster } from "../engine/types";
import { t } from "../words";
import { button, row } from "./controls";

const TOOLS = ["household", "exclusion", "remove"] as const;

export class RulesEditor {
  readonly element = h("div", { class: "stack" });
  /** One element for good, so that a screen reader says when it changes. */
  private readonly prompt = h("p", { class: "soft", role: "status", tabindex: -1 });
  private tool: (typeof TOOLS)[number] = "household";
  private picked: string[] = [];

  constructor(
    private readonly roster: () => Roster,
    private readonly change: (roster: Roster) => void,
  ) {}

  private commit(roster: Roster): void {
    this.picked = [];
    this.change(roster);
    // The button that was pressed may be gone now.
    if (document.activeElement === document.body) this.prompt.focus({ preventScroll: true });
  }

  private tap(name: string): void {
    const [giver] = this.picked;
    if (this.tool === "remove") {
      this.commit(withoutPerson(this.roster(), name));
    } else if (this.tool === "exclusion" && giver !== undefined && giver !== name) {
      this.commit(withExclusion(this.roster(), giver, name, true));
    } else {
      this.picked = this.picked.includes(name)
        ? this.picked.filter((other) => other !== name)
        : [...this.picked, name];
      this.draw();
    }
  }

  private rule(words: string, without: () => Roster): HTMLElement {
    const remove = button(t.remove, "plain", () => this.commit(without()));
    remove.setAttribute("aria-label", `${t.remove}: ${words}`);
    return h("li", {}, words, remove);
  }

  private rules(): Child {
    const roster = this.roster();
    const rules = [
      ...roster.households.map((members) =>
        this.rule(t.plan.household(members), () => dissolved(this.roster(), members)),
      ),
      ...roster.people.flatMap(({ name, not }) =>
        not.map((other) =>
          this.rule(t.plan.exclusion(name, [other]), () => withExclusion(this.roster(), name, other, false)),
        ),
      ),
    ];
    return rules.length > 0 && h("ul", { class: "list" }, rules);
  }

  draw(): void {
    const { people } = this.roster();
    this.picked = this.picked.filter((picked) => people.some(({ name }) => name === picked));
    const [giver] = this.picked;
    const pressed = (element: HTMLElement, on: boolean): HTMLElement => {
      element.setAttribute("aria-pressed", String(on));
      return element;
    };
    const tools = TOOLS.map((tool) => {
      const choose = (): void => {
        [this.tool, this.picked] = [tool, []];
        this.draw();
      };
      return pressed(button(t.organise.tools[tool], "", choose, `tool-${tool}`), tool === this.tool);
    });
    const chips = people.map(({ name }, index) =>
      pressed(
        button(name, "chip", () => this.tap(name), `person-${index}`),
        this.picked.includes(name),
      ),
    );
    const second = this.tool === "exclusion" && giver !== undefined;
    this.prompt.textContent = second ? t.organise.mustNotDraw(giver) : t.organise.prompts[this.tool];
    const makeHousehold = (): void => this.commit(withHousehold(this.roster(), this.picked));
    fill(
      this.element,
      h("div", { class: "tabs" }, tools),
      this.prompt,
      row(chips),
      this.tool === "household" &&
        this.picked.length > 1 &&
        button(t.organise.makeHousehold, "green", makeHousehold),
      this.rules(),
    );
  }
}
