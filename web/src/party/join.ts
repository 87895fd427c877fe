// Signing up: a name, and a yes.

import type { Child } from "../dom";
import type { PartyAttendee, PartyView } from "../engine/types";
import {
  button,
  choice,
  field,
  fold,
  hint,
  nowCard,
  picker,
  row,
  text,
  toggle,
  wideRow,
} from "../parts/controls";
import { storeWarnings } from "../parts/lasting";
import { openFiles, redraw, show, work } from "../shell";
import { askToPersist, store } from "../storage/store";
import { t } from "../words";
import { nudge } from "./carrying";
import type { Session } from "./session";

/** More names than this are easier to type than to find. */
const MOST_CHIPS = 40;
const search = { value: "" };

function newPhone({ name }: PartyAttendee, { dealers, host }: PartyView): Child {
  return [
    text(t.join.taken(name, dealers.length > 0 ? dealers : [host])),
    row(hint(t.join.haveBackup), picker(t.backup.restore, "plain", openFiles)),
  ];
}

/** Without `person`, for a name that is not on the list. */
async function showSignUp(
  session: Session,
  view: PartyView,
  back: () => void,
  person?: PartyAttendee,
): Promise<void> {
  const lasting = await store.lasting();
  // A new phone starts from the wishes of the old one.
  const wished = person && !person.wishes_by_host ? person.wishes : null;
  const [name, wish, home] = [{ value: person?.name ?? "" }, { value: wished ?? "" }, { value: "" }];
  const hasOwner = session.members.some((own) => !own.proxy);
  const switches = { heeded: lasting, helper: person ? person.role === "helper" : !view.open };
  const flip = (which: keyof typeof switches) => (on: boolean) => {
    switches[which] = on;
    redraw();
  };
  const agree = (): void =>
    work(async () => {
      const [lives_with, { helper }] = [home.value || null, switches];
      await session.join({ name: name.value, helper, proxy: hasOwner, lives_with, wish: wish.value });
      void askToPersist();
      back();
    });

  const stranger = (): Child => [
    field(hasOwner ? t.join.theirName : t.organise.yourName, name, { maxLength: 100, changed: redraw }),
    !switches.helper &&
      choice(t.join.livesWith, home, [
        ["", t.join.nobody],
        ...view.people
          .filter(({ role }) => role !== "helper")
          .map(({ name }): [string, string] => [name, name]),
      ]),
    view.open && !hasOwner && toggle(t.join.helper, "", switches.helper, flip("helper")),
  ];
  const yes = (): string =>
    !person
      ? switches.helper
        ? t.join.asHelper
        : t.join.add
      : (hasOwner ? t.join.yesFor : t.join.yes)(person.name);

  // The same address once more, so that the Back button leads to the names.
  history.pushState(null, "", `#${session.place}`);
  show(session.place, () => ({
    key: "sign-up",
    title: !person
      ? switches.helper
        ? t.join.helper
        : t.join.newTitle
      : (hasOwner ? t.join.titleFor : t.join.title)(person.name),
    subtitle: view.note,
    body: nowCard(
      t.join.heading,
      person ? person.tickets.length > 0 && newPhone(person, view) : stranger(),
      !switches.helper && field(t.wish.optional, wish, { help: t.wish.help, rows: 2, maxLength: 1000 }),
      storeWarnings(lasting),
      !lasting && toggle(t.keeping.anyway, "", switches.heeded, flip("heeded")),
      wideRow(
        button(yes(), "primary", agree, { disabled: !switches.heeded || !name.value.trim() }),
        button(t.back, "", back),
      ),
      hint(t.keeping.comeBack),
    ),
  }));
}

/** The names that this browser does not act for yet, those that nobody has taken first. */
export function names(session: Session, view: PartyView, back: () => void): Child {
  const mine = new Set(session.members.map(({ duty }) => duty.name));
  const others = view.people.filter(({ name, role }) => role !== "left" && !mine.has(name));
  const wanted = search.value.trim().toLocaleLowerCase();
  const found = others.filter(
    ({ name }) => others.length <= MOST_CHIPS || name.toLocaleLowerCase().includes(wanted),
  );
  const pick = (person?: PartyAttendee) => (): void => work(() => showSignUp(session, view, back, person));
  const chip = (person: PartyAttendee): Child =>
    button(person.name, person.tickets.length > 0 ? "chip taken" : "chip name", pick(person), {
      "aria-description": person.tickets.length > 0 ? t.people.states.here : undefined,
    });
  return [
    others.length > MOST_CHIPS && field(t.join.search, search, { changed: redraw }),
    row(found.slice(0, MOST_CHIPS).map(chip)),
    mine.size === 0 && view.fingerprint && hint(t.join.newPhone),
    view.open
      ? button(mine.size > 0 ? t.join.addOther : t.join.addMe, "green", pick())
      : mine.size === 0 &&
        fold(
          t.join.notListed,
          "",
          text(t.join.askHost(view.host)),
          nudge(session, t.join.ask(view.host), t.join.askMessage(view.host), "green"),
          button(t.join.helper, "plain", pick()),
        ),
  ];
}
