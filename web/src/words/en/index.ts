// The page in English. Its type is what every other language must match.

import type { Reached } from "../../engine/types";
import { english } from "../format";
import { draw } from "./draw";
import { plan } from "./plan";
import { roster } from "./roster";

const { and, or, number, size } = english;
const count = (n: number, noun: string): string => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const REACHED: Record<Reached, string> = {
  shuffling: "was still being shuffled",
  unlocking: "was being dealt, so somebody may have seen their card",
  done: "was finished, so people may have seen their cards",
};

export const en = {
  code: "en",
  otherLanguage: { code: "nl", name: "Nederlands" },
  and,
  reports: { ...roster, ...plan, ...draw },
  line: (line: number) => `Line ${line}: `,
  footer: "No account, no server. This page sends nothing to anybody.",
  working: "One moment…",
  failed: "That did not work",
  details: "Details",
  close: "Close",
  cancel: "Cancel",
  remove: "Remove",
  copied: "Copied.",
  notCopied: "This browser would not copy it. Select the text instead.",
  home: {
    link: "Start page",
    title: "Who will you draw?",
    subtitle:
      "Draw names for Secret Santa or Sinterklaas, wherever you all are. Not even the organiser can peek.",
    received: "I was sent a file",
    receivedHelp: "Save it from your chat or mail, then open it here to take your turn or see whom you drew.",
    open: "Open the file",
    organise: "I am organising",
    organiseHelp: "Write down who takes part, and who must not draw whom. It takes a minute.",
    start: "Start a draw",
    yours: "Your draws",
    unsent: "still to be sent on",
    done: "finished",
    underWay: "under way",
    removeTitle: "Remove this draw from the list?",
    removeHelp: "Your place in it stays in this browser. Open its file to bring it back.",
    how: "How it works",
    steps: [
      "One of you makes a file with everybody's names.",
      "The file goes round by chat or mail. Each takes a turn with one tap.",
      "Everybody opens their own envelope, and nobody else's.",
    ],
    newPhone: "New phone?",
  },
  organise: {
    title: "A new draw",
    who: "Who takes part?",
    names: "Names",
    namesHelp: "Type or paste one on each line. Include yourself.",
    add: "Add names",
    roster: "Add from a file",
    rules: "Who must not draw whom?",
    tools: { household: "Household", exclusion: "Exclusion", remove: "Remove" },
    prompts: {
      household: "Tap people who live together. They will not draw each other.",
      exclusion: "Tap somebody, and then the person they must not draw.",
      remove: "Tap whoever is not taking part.",
    },
    mustNotDraw: (giver: string) => `Now tap whom ${giver} must not draw.`,
    makeHousehold: "Make this a household",
    lastYear: "Add last year's revealed file, and nobody gets the same person again.",
    needThree: "Add at least three names to see the plan.",
    more: "More choices",
    choices: {
      everybody_deals: ["Everybody shuffles", "You need trust nobody else, but the file travels further."],
      one_loop: ["One big circle", "The presents go round in a single chain."],
      narrow: ["Allow piles", "For large groups with many rules. It makes guessing easier."],
    } satisfies Record<string, [string, string]>,
    note: "A note for everybody",
    noteHelp: "Optional.",
    noteExample: "24 December at Grandma's, about €20",
    make: "Make the draw",
    clear: "Start over",
  },
  plan: {
    title: "The plan",
    who: "People and rules",
    how: "How it goes",
    people: (names: string[]) => `Taking part: ${and(names)}.`,
    household: (members: string[]) => `${and(members)} do not draw each other.`,
    exclusion: (giver: string, others: string[]) => `${giver} does not draw ${or(others)}.`,
    noRules: "Anybody can draw anybody but themselves.",
    pinned: (names: string[]) => `Reserved for their own device: ${and(names)}.`,
    dealers: (names: string[], all: boolean) =>
      `${all ? "Everybody shuffles" : `${and(names)} shuffle`}. The draw is fair and secret as long as one of them is honest.`,
    effort: (turns: number, handOffs: number, bytes: number) =>
      `Nobody has more than ${count(turns, "turn")}. The file changes hands at most ${handOffs} times, and grows to about ${size(bytes)}.`,
    outcomes: (exact: string | null, log10: number): string =>
      log10 >= 12
        ? "It can turn out in more than a trillion ways."
        : `It can turn out in ${exact ? "" : "about "}${count(Number(exact ?? Math.round(10 ** log10)), "way")}.`,
  },
  consent: {
    title: (name: string) => `Are you ${name}?`,
    titleFor: (name: string) => `Do you act for ${name}?`,
    heading: "Happy with this plan?",
    claim: (name: string) =>
      `After this, the name ${name} belongs to this browser, and nobody else can take it.`,
    kept: "Come back in this same browser: only it can open this envelope.",
    mayForget:
      "Come back in this same browser, and not in a private window: only it can open this envelope. Safari may forget it if you stay away for a week.",
    noStorage:
      "This browser will not remember anything once the page is closed or reloaded. You would lose your envelope, and might hold up the whole draw. Use another browser, or leave private mode.",
    anyway: "I will keep this page open until the draw is finished",
    yes: (name: string) => `Yes, I am ${name}: take my turn`,
    yesFor: (name: string) => `Yes, take the turn for ${name}`,
    no: "No, go back",
  },
  draw: {
    waitingFor: (names: string[]) => `Waiting for ${and(names, 3)}`,
    yourTurnTitle: "It is your turn",
    done: "The names are drawn!",
    failed: "This draw did not come out",
    who: "Who are you?",
    whoHelp: "Tap your name. Those with a star can take their turn now.",
    taken: (name: string) => `${name} has had a turn already`,
    takenHelp: (name: string) =>
      `That was in another browser. If you are ${name}, carry on there, or restore your backup here. If it was not you, tell the group and draw again.`,
    notYet: "It is not your turn yet",
    yourTurn: "The file is back with you",
    yourTurnHelp: "One tap, and it can go on its way.",
    takeTurn: (name: string) => `Take the turn for ${name}`,
    newer: "Open a newer file",
    alsoFor: "I also act for…",
    alsoForHelp:
      "For a child or a grandparent. Their envelope will be here too, with a card that you can print and fold.",
    moreFor: (name: string) => `Wishes and more for ${name}`,
    noEnvelope: "Your envelope is not in this browser",
    noEnvelopeHelp: "Open the file in the browser where you took your turn, or restore your backup here.",
    skipped: (n: number) =>
      `The copies of this draw disagree, so ${count(n, "step")} had to be left out. Perhaps two people took one name. Tell the group.`,
    leftOut: "Some files were left out",
    leftOutHelp:
      "The others are in. If a shared folder is still being synced, open its files again in a moment.",
    check: "Check this draw",
  },
  garland: {
    title: "Whose turn is it?",
    awaited: "awaited",
    had: "had a turn",
    later: "later",
    count: (had: number, all: number) =>
      `${had} of ${all} have had a turn. Some get the file more than once.`,
  },
  send: {
    to: (names: string[]) => `Send the file to ${or(names, 6)}`,
    toEverybody: "Send the file to everybody",
    oneHelp: "Use chat or mail. The file gives away nobody's secret, so the group chat is fine.",
    severalHelp:
      "Any order will do, or send it to all of them at once. Whoever is next can open their files together.",
    doneHelp:
      "Everybody needs this newest file to open their envelope and see the latest wishes. It shows nobody another's secret.",
    share: "Share the file",
    download: "Download the file",
    saved: (name: string) => `Downloaded as ${name}. Now attach it to a message.`,
    shared: "Shared.",
    more: "A message to go with it, or a shared folder",
    messageHelp: "You could send this along:",
    turnMessage: (names: string[]) => `We are drawing names! Next: ${and(names, 8)}.`,
    doneMessage: "The names are drawn! See whom you drew.",
    where: (address: string | undefined) =>
      `Save this file, and open it ${address ? `at ${address}` : "in the page lootjes.html."}`,
    copyMessage: "Copy the message",
    folder: "Only my part, for a shared folder",
    folderHelp:
      "Put these in the shared folder, unless they are there already. To catch up, open all the folder's files together.",
    save: "Download",
  },
  envelope: {
    for: (name: string) => `For ${name}`,
    tap: "Nobody looking? Tap to open",
    print: "Print as a folded card",
    foldHelp: "Without looking, fold the bottom part up onto the stars. Then fold this part backwards.",
    youDrew: (giver: string) => `${giver}, you drew`,
    insteadOf: (names: string[]) => `That is in place of ${and(names)}, who left.`,
    wishes: "Their wishes:",
    noWishes: "No wishes yet.",
    hide: "Close the envelope",
    mayForget: "A browser can forget this, Safari after only a week. Save your card now.",
    words: "Check words",
    wordsHelp:
      "Everybody must see these same words. Compare them in the group chat before you buy a present. If any differ, draw again.",
  },
  wish: {
    button: "Make a wish",
    title: (name: string) => `What would ${name} like?`,
    label: "Wishes",
    optional: "Any wishes?",
    help: "The whole group can read them. You can change them later.",
    save: "Save the wishes",
  },
  reveal: {
    button: "Reveal",
    title: (name: string) => `Tell everybody whom ${name} drew?`,
    help: "This is for after the presents. Once you send the file on, it cannot be taken back.",
    yes: "Yes, reveal it",
  },
  leave: {
    button: "Leave the draw",
    title: (name: string) => `Is ${name} leaving the draw?`,
    help: "Everybody will see whom you drew, and whoever drew you gives to that person instead. This cannot be taken back.",
    yes: "Yes, leave",
  },
  redo: {
    button: "Draw again",
    help: "This makes a new draw in place of the old one. Everybody will be told so, and how far the old one got. You can add or remove people first.",
    claim: (reached: Reached, awaited: string[]) =>
      `This replaces an earlier draw. Whoever made it says that the earlier one ${REACHED[reached]}.${awaited.length ? ` It was waiting for ${and(awaited)}.` : ""}`,
    unchecked: "This browser took no part in that one, so it cannot check this.",
    understated: (seen: Reached) =>
      `This browser saw it get further: it ${REACHED[seen]}. Ask why before you go on.`,
    unfinished: (n: number) =>
      `You are in ${count(n, "other unfinished draw")} with these people. Somebody who dislikes their card could start anew like this, so ask why.`,
  },
  backup: {
    title: "Save a backup",
    withCard: "Save my card and backup",
    why: "With the backup and the draw's file together, you can open your envelope in any browser.",
    card: "Download my card",
    backup: "Download my backup",
    file: "Download the draw's file",
    private: "Keep the card and the backup to yourself.",
    noShuffling: "A backup cannot shuffle or deal, so take your remaining turns in this browser.",
    restore: "Restore a backup",
    restored: (name: string) => `The envelope for ${name} is now in this browser.`,
    alreadyHere: (name: string) => `The envelope for ${name} was here already, so nothing has changed.`,
    nowTheFile: "Now open the draw's file.",
  },
  loops: {
    title: "Who drew whom",
    partly: (shown: number, all: number) => `${shown} of ${all} have revealed`,
    drew: (giver: string, recipient: string) => `${giver} drew ${recipient}.`,
    left: (names: string[]) => `${and(names)} left the draw.`,
  },
  audit: {
    title: "Check a file",
    heading: "Was it all fair?",
    help: "Anybody can check every step of a draw or a game, without learning a secret. Several copies are judged together.",
    pick: "Pick files to check",
    another: "Check another",
    sound: "All is in order",
    unsound: "Something is wrong",
    soundHelp: (steps: number) =>
      `Nothing is damaged and nobody broke a rule. Checked: the plan and ${count(steps, "step")}.`,
    strays: (n: number) =>
      `The file also holds ${count(n, "stray step")}, such as a late claim on a name. That changes nothing.`,
    finished: "It is finished.",
    unfinished: (names: string[]) => `It is not finished: it is waiting for ${and(names)}.`,
    kinds: {
      draw: "A draw of names",
      deck: "A deck of cards",
      penney: "Penney's game",
      nim: "A game of Nim",
    },
  },
  games: {
    elsewhere: "Games are played on the command line.",
    won: (name: string) => `${name} won.`,
    tie: "It is a tie.",
    dealt: (deals: number) => `Dealt so far: ${count(deals, "round")}.`,
    table: (cards: string[]) => `On the table: ${cards.join(", ")}.`,
    shown: (name: string, cards: string[]) => `${name} showed ${cards.join(", ")}.`,
    picked: (name: string, run: string) => `${name} picked ${run}.`,
    score: (first: number, second: number) => `The score is ${first}–${second}.`,
    heaps: (heaps: number[]) => `The heaps hold ${heaps.join(", ")}.`,
  },
  key: {
    title: "My key",
    heading: "Reserve your name",
    help: "Most groups can skip this. An organiser who puts this key beside your name in a TOML roster makes sure that nobody else can take your name. It is no secret.",
    sameBrowser: "It belongs to this browser, so take your turns here.",
  },
};
