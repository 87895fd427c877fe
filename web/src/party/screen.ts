// A party as it stands, with whatever can be done now on top.

import { type Child, h } from "../dom";
import { setMe, startDraft } from "../draft";
import { call } from "../engine/client";
import type { Own, PartyView } from "../engine/types";
import { download, slug } from "../files";
import {
  button,
  card,
  fold,
  hint,
  notice,
  nowCard,
  option,
  picker,
  stack,
  text,
  wideRow,
} from "../parts/controls";
import { ask } from "../parts/dialog";
import { passOn } from "../parts/share";
import { showAudit } from "../screens/audit";
import { explain, go, openFiles, type Screen, show, work } from "../shell";
import { makesLinks } from "../surroundings";
import { t } from "../words";
import { backupCard } from "./backup";
import { connection, fileCard, hitches, linkCard, linkTrouble, nudge, saveButton, withWay } from "./carrying";
import { afterThePresents, closeOption, confirmDrop, questions } from "./dealer";
import { alerts, faultInWords, gifts, isCalm, isForTheTop, people, rulesOf } from "./describe";
import { editList, planCard, setRedrawing } from "./host";
import { names } from "./join";
import { memberCard, moreFor } from "./member";
import type { Session } from "./session";

/** The dealers whom the party waits for, but for those in this browser. */
function awaited(session: Session, view: PartyView): string[] {
  const asked = [
    ...view.waiting_for,
    ...view.dropping.flatMap((drop) => drop.waiting_for),
    ...view.revealing,
  ];
  const all = new Set(view.contested.length > 0 && view.fingerprint ? [...asked, ...view.dealers] : asked);
  return [...all].filter((name) => !session.members.some(({ duty }) => duty.name === name));
}

/** Whether a dealer here has agreed, and the first cards of the newest plan are not out yet. */
function isShuffling({ members }: Session, view: PartyView): boolean {
  const isDealing = view.stage === "drawn" && !view.people.some(({ has_card }) => has_card);
  const isHere = (name: string): boolean => members.some(({ duty }) => duty.name === name);
  return (
    (isDealing || view.stage === "drawing" || view.stage === "mending") &&
    view.dealers.some(isHere) &&
    !view.dealers.every(isHere) &&
    members.every(({ duty }) => duty.questions.length === 0)
  );
}

function title(session: Session, view: PartyView): string {
  const { members, host } = session;
  if (view.fault) return t.audit.unsound;
  if (view.stage === "revealed") return t.titles.revealed;
  if (members.length === 0) return t.titles.invited;
  if (members.some(({ duty }) => duty.questions.length > 0)) return t.titles.asked;
  if (members.every(({ duty }) => duty.role === "left")) return t.titles.left;
  if (members.some(({ envelope }) => envelope.kind === "ready" && envelope.changed)) return t.titles.changed;
  if (members.some(({ envelope }) => envelope.kind === "ready")) return t.drawn;
  if (view.stage === "signing_up" && !host && session.link && session.kept?.unsent) return t.titles.unsent;
  if (view.stage === "signing_up")
    return !host
      ? t.titles.signedUp(members[0]?.duty.name ?? "")
      : session.offer?.dealers.length
        ? t.titles.arriving
        : t.titles.inviting;
  if (view.stage === "stuck") return t.failedDraw;
  const others = awaited(session, view);
  return others.length > 0 ? t.waitingFor(others) : view.stage === "drawn" ? t.drawn : t.titles.shuffling;
}

/** The dealers take turns, so each must know whom to call, and that it goes by itself once both are there. */
function shufflingCard(session: Session, view: PartyView): Child {
  const others = view.dealers.filter((name) => !session.members.some(({ duty }) => duty.name === name));
  const [made, steps] = view.steps;
  const canReplace = session.host && view.stage !== "drawn" && !session.redrawing;
  return (session.link ? nowCard : card)(
    t.shuffling.title(others),
    h("progress", { value: made, max: steps + 1, "aria-label": t.titles.shuffling }),
    session.link && [
      text(t.shuffling.help(others)),
      nudge(session, t.people.remind(others), t.people.dealerMessage(others), "primary"),
    ],
    canReplace && button(t.start.noAnswer(others), "plain", () => setRedrawing(session, true, others)),
  );
}

/** Nobody gets a notification, so somebody must say in the chat that there are cards, or that one has changed. */
function announcement(session: Session, view: PartyView): Child {
  const reminder = `announce/${view.fingerprint ?? ""}/${view.left.length}/${view.stage}`;
  const isChange = view.left.length > 0 || session.kept?.ticked.some((done) => done.startsWith("announce/"));
  const tell = (): void => {
    const news = isChange ? t.announce.changed(view.left) : t.announce.message;
    void passOn(withWay(session, view.stage === "revealed" ? t.announce.revealed : news));
    work(() => session.tick(reminder));
  };
  const isTeller = session.members.some(({ duty }) => duty.host || duty.role === "left");
  const isNews = isTeller && session.link && view.done && !session.isTicked(reminder);
  return isNews && card(t.announce.title, text(t.announce.help), button(t.announce.button, "primary", tell));
}

function peopleCard(session: Session, view: PartyView): Child {
  const [absent, dealers] = [view.not_signed_up, isShuffling(session, view) ? [] : awaited(session, view)];
  const drawing = view.people.filter(({ role }) => role !== "helper" && role !== "left");
  const dealer = session.members.find(({ duty }) => duty.dealer && !duty.closed);
  return card(
    t.people.title(drawing.length - absent.length, drawing.length),
    people(view),
    view.dropping.map(({ name, waiting_for }) => hint(t.drop.begun(name, waiting_for))),
    view.revealing.length > 0 && hint(t.revealAll.begun(view.revealing)),
    session.members.length > 0 &&
      wideRow(
        dealers.length > 0 && nudge(session, t.people.remind(dealers), t.people.dealerMessage(dealers)),
        absent.length > 0 && nudge(session, t.people.remindRest, t.people.absentMessage(absent)),
        session.host &&
          view.stage === "signing_up" &&
          button(t.organise.listTitle, "", () => editList(session)),
      ),
    dealer &&
      view.stage === "drawn" &&
      absent.length > 0 &&
      button(t.drop.noAnswer, "plain", () => confirmDrop(session, dealer, view)),
  );
}

function afterwards(session: Session, view: PartyView): Child {
  const [{ kept }, name] = [
    session,
    `lootjes-${new Date().getFullYear()}-${slug(view.host)}-${view.id.slice(0, 6)}.lootjes`,
  ];
  const next = async (): Promise<void> => {
    startDraft(await call("nextYear", session.id));
    setMe(session.members[0]?.duty.name ?? "");
    go("new");
  };
  return nowCard(
    t.nextYear.title,
    text(t.nextYear.help),
    kept && button(t.nextYear.keep, "green", () => download(name, kept.bytes)),
    button(t.nextYear.start, "", () => work(next)),
    session.members.map((own) => closeOption(session, view, own)),
  );
}

function organising(session: Session, view: PartyView): Child {
  const [{ host }, dealer] = [session, session.members.find(({ duty }) => duty.dealer && view.fingerprint)];
  const canDrop = dealer && !dealer.duty.closed;
  return [
    ((host && view.stage !== "signing_up") || canDrop) &&
      fold(
        t.organising.title,
        "",
        host && option(t.organising.add, t.organising.addWhen, () => editList(session)),
        canDrop && option(t.drop.button, t.drop.when, () => confirmDrop(session, dealer, view)),
        host && option(t.redo.button, t.organising.redrawWhen, () => setRedrawing(session, true)),
      ),
    dealer && afterThePresents(session, view, dealer),
  ];
}

function about(session: Session, view: PartyView): Child {
  const { kept, link } = session;
  const rules = async (): Promise<void> => void ask(t.plan.title, rulesOf(await call("inspect", session.id)));
  const toLink = (): void => work(() => session.makeLink().then(() => showParty(session)));
  return fold(
    t.about.title,
    "",
    alerts(view.warnings.filter(isCalm)),
    wideRow(
      button(t.plan.title, "", () => work(rules)),
      kept && button(t.audit.thisDraw, "", () => work(() => showAudit([{ name: "", bytes: kept.bytes }]))),
      link && [saveButton(session, view, t.about.save), picker(t.about.add, "", openFiles)],
      !link && makesLinks() && button(t.organise.makeLink, "", toLink),
    ),
    hitches(session),
  );
}

function body(session: Session, view: PartyView): Child {
  const { members, host, offer, address, kept } = session;
  const pickName = names(session, view, () => showParty(session));
  const inviting = Boolean(host) && view.stage === "signing_up";
  const isAlone = inviting && !offer?.dealers.length;
  const isUrgent =
    (inviting && !isAlone) || session.choices.mend || session.redrawing || view.stage === "stuck";
  const isOver = view.stage === "revealed";
  const plan = host && offer && planCard(session, view, host, offer);
  const told = members.length > 0 ? members.flatMap(({ duty }) => duty.warnings) : view.warnings;
  const file = !address && (members.length > 0 || isOver) && fileCard(session, view);
  const sendFirst = Boolean(kept?.unsent) && !members.some(({ duty }) => duty.questions.length > 0);
  const hasEnvelope = ({ duty }: Own): boolean =>
    !inviting && !isOver && !(duty.role === "helper" && duty.host);
  // Each part keeps its place in this list, so that a fold that is open stays open when another part comes or goes.
  return [
    faultInWords(view),
    alerts(told.filter(isForTheTop)),
    members.map((own) => questions(session, view, own)),
    sendFirst && file,
    isShuffling(session, view) && shufflingCard(session, view),
    view.hand && notice("warn", t.games.elsewhere),
    address && isAlone && linkCard(session, view, address, true),
    isUrgent && plan,
    members.length === 0 && !isOver && nowCard(t.join.who, text(t.join.invited(view.host)), pickName),
    isOver && [gifts(view), afterwards(session, view)],
    members.filter(hasEnvelope).map((own) => memberCard(session, view, own)),
    announcement(session, view),
    !inviting && !isUrgent && plan,
    !isOver && members.map((own) => backupCard(session, own)),
    !isOver && (members.length > 0 || view.stage !== "signing_up") && peopleCard(session, view),
    isAlone && !isUrgent && plan,
    !isOver && gifts(view),
    !sendFirst && file,
    h(
      "div",
      { class: "card folds" },
      members.filter((own) => !isOver && !hasEnvelope(own)).map((own) => moreFor(session, view, own)),
      members.length > 0 &&
        !isOver &&
        h(
          "details",
          { key: "other", open: session.isSigningUpOthers },
          h("summary", {}, t.join.other),
          stack(hint(t.join.alsoForHelp), pickName),
        ),
      !isOver && organising(session, view),
      address && !isAlone && members.length > 0 && linkCard(session, view, address, false),
      about(session, view),
    ),
  ];
}

function screen(session: Session): Screen {
  const view = session.scene?.view;
  const top = [
    connection(session),
    linkTrouble(session),
    session.failure !== undefined && explain(session.failure),
  ];
  if (view) return { title: title(session, view), subtitle: view.note, body: [top, body(session, view)] };
  const isEmpty = Boolean(session.status?.read) && !session.busy;
  return {
    title: isEmpty
      ? t.link.notFound
      : session.status?.settled && !session.status.read
        ? t.link.offline
        : t.link.fetching,
    body: [
      top,
      isEmpty && card(t.link.whatNow, text(t.link.notFoundHelp), picker(t.home.open, "", openFiles)),
    ],
  };
}

/** `instead` keeps the address that led here out of the history, as Back would lead here again. */
export function showParty(session: Session, instead = false): void {
  if (instead) history.replaceState(null, "", `#${session.place}`);
  show(session.place, () => screen(session));
}
