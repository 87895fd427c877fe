// Before a seat's first turn: is this you, and do you agree to this plan?

import { type Child, h } from "../dom";
import { call } from "../engine/client";
import type { Reached, View } from "../engine/types";
import { button, card, field, hint, notice, nowCard, text, toggle, wideRow } from "../parts/controls";
import { planInWords } from "../parts/plan";
import { act, type Session } from "../session";
import { show, work } from "../shell";
import { askToPersist, store } from "../storage/store";
import { t } from "../words";
import { showDraw } from "./draw";

const ORDER: Reached[] = ["shuffling", "unlocking", "done"];

/** What this browser knows that could show somebody walking away from a card they did not like. */
interface Past {
  /** How far the replaced draw got, as seen from here. */
  seen: Reached | undefined;
  unfinished: { changed: number }[];
}

async function recallPast({ id, people, replaces }: View): Promise<Past> {
  const kept = await store.draws();
  const seats = replaces ? await store.seats(replaces.draw) : [];
  const seen = await Promise.all(seats.map(async (secrets) => (await call("seat", secrets)).reached));
  if (kept.some((draw) => draw.id === replaces?.draw && draw.done)) seen.push("done");

  const names = new Set(people);
  const unfinished = [];
  for (const draw of kept) {
    const shared = draw.people.filter((name) => names.has(name)).length;
    const alike = 2 * shared > Math.max(names.size, draw.people.length);
    if (draw.done || !alike || draw.id === id || draw.id === replaces?.draw) continue;
    if ((await store.seats(draw.id)).length > 0) unfinished.push(draw);
  }
  return { seen: ORDER.findLast((reached) => seen.includes(reached)), unfinished };
}

function pastInWords({ replaces }: View, { seen, unfinished }: Past): Child {
  const understated = replaces && seen && ORDER.indexOf(seen) > ORDER.indexOf(replaces.reached);
  return [
    replaces &&
      notice("warn", text(t.redo.claim(replaces.reached, replaces.awaited)), !seen && text(t.redo.unchecked)),
    understated && notice("bad", t.redo.understated(seen)),
    unfinished.length > 0 && notice("warn", t.redo.unfinished(unfinished.length)),
  ];
}

export async function showConsent(session: Session, index: number): Promise<void> {
  const { view } = session;
  const name = view.people[index] ?? "";
  const [past, lasting, promised] = await Promise.all([recallPast(view), store.lasting(), askToPersist()]);
  const wished = view.roster?.people[index]?.wishes ?? "";
  const wishes = h("textarea", { rows: 2, maxlength: 1000 }, wished);

  const agree = (): void =>
    work(async () => {
      const after = await act(session, index, { kind: "turn" });
      showDraw(after);
      if (wishes.value.trim() !== wished.trim())
        showDraw(await act(after, index, { kind: "wish", text: wishes.value }));
    });

  show(`draw/${view.id}/name`, () => {
    const yes = button(
      session.seats.length > 0 ? t.consent.yesFor(name) : t.consent.yes(name),
      "primary",
      agree,
    );
    yes.disabled = !lasting;
    return {
      title: session.seats.length > 0 ? t.consent.titleFor(name) : t.consent.title(name),
      subtitle: view.note,
      body: [
        pastInWords(view, past),
        view.roster && view.advice && card(t.plan.title, planInWords(view.roster, view.advice)),
        nowCard(
          t.consent.heading,
          field(t.wish.optional, t.wish.help, wishes),
          text(t.consent.claim(name)),
          lasting
            ? hint(promised ? t.consent.kept : t.consent.mayForget)
            : notice(
                "bad",
                text(t.consent.noStorage),
                toggle(t.consent.anyway, "", false, (on) => (yes.disabled = !on)),
              ),
          wideRow(
            yes,
            button(t.consent.no, "", () => showDraw(session)),
          ),
        ),
      ],
    };
  });
}
