// Parties in English. A dealer is "somebody who shuffles", and the host "the organiser".

import type { Cheat, PartyAlert, PartyWhy } from "../../engine/types";
import { english } from "../format";
import { type Reports, worded } from "../reports";

const { and, or } = english;
const is = (names: string[], one: string, more: string): string =>
  `${and(names, 8)} ${names.length > 1 ? more : one}`;
const cheated = ({ culprit, pinned, cause }: Cheat): string =>
  `${pinned ? culprit : `Whoever signed up as ${culprit}`} ${cause === "wrong" ? "added a step that breaks the rules" : "took the same step twice, in different ways"}.`;

export const partyReports = {
  other_party: () => "These files belong to different draws. Open the files of one draw at a time.",
  no_invitation: () => "The list of names is not among these files. Pick all the folder's files together.",
  newer_release: () => "This draw needs a newer page. Ask the organiser where to find it.",
  cheated: ({ cheat }) => `${cheated(cheat)} Tell the group, and draw again with somebody else shuffling.`,
  rolled_back: ({ name }) =>
    `${name} has also shuffled in another browser. Going on here could give cards away. Go on there, or ask the organiser to draw again.`,
  old_copy: ({ name }) => `This copy is older than what ${name} has already done. Open the newest one.`,
  unlisted: ({ name }) =>
    `${name} is in the draw, but no longer on the list. Put them back, or take them out of the draw.`,
  backup_too_old: ({ name }) =>
    `${name}'s backup was made before this draw, so it cannot hand out cards. Go on in the first browser, or ask the organiser to draw again.`,
  closed: ({ name }) =>
    `${name} has closed this draw, so no more cards can be handed out. Those that are out still open.`,
  unfair_plan: () =>
    "This plan could give cards away, so nothing was shuffled. Ask the organiser to draw again.",
  unfounded_mend: () =>
    "A card that this counts on is no longer handed back. Ask the organiser to start it again.",
  rivals: () => "Two draws were started at once. The organiser must draw again.",
  not_host: ({ host }) => `Only ${host}, who organises, can do this.`,
  not_dealer: ({ dealers }) => `Only ${and(dealers)}, who shuffle, can do this.`,
  listed: ({ name }) => `${name} is on the list. Go back, and tap that name.`,
  no_second_dealer: () =>
    "You can draw as soon as somebody from another household has signed up. They will shuffle with you, so that not even you can peek.",
  too_few_dealers: () => "Too few people have signed up to shuffle. Wait for more.",
  not_signed_up: ({ name }) => `${name} has not signed up yet. Pick somebody else.`,
  contested: ({ name }) =>
    `More than one phone has signed up as ${name}. Pick somebody else, or ask the wrong one to take it back.`,
  no_such_ticket: ({ name }) => `No phone of ${name} has those words. Ask for all eight again.`,
  not_drawn: ({ host }) => `${host} has not drawn the names yet.`,
  failed: ({ host }) =>
    `By bad luck no try kept all the rules. Nothing is lost: ${host} starts it again, and you need do nothing.`,
  not_in_draw: ({ name, host }) =>
    `The names were drawn before ${name} came. ${host} can fit ${name} in, once a few people have handed their cards back.`,
  helper: ({ name }) => `${name} helps to shuffle, and has no card.`,
  withdrawn: ({ name }) => `You took back the name ${name}. Sign up again under your own.`,
  replaced: ({ name }) => `${name}'s card has gone to another phone. Go on there, or sign up again here.`,
  left: ({ name }) =>
    `${name} has left this draw. To join again, ask the organiser to add you under a new name.`,
  not_handed_back: ({ name }) => `${name} has not handed their card back. Ask them to.`,
  nothing_handed_back: () => "Nobody has handed a card back yet. Two or three is best.",
  outdated: () => "Something changed just now. Look at it again, and tap once more.",
  nothing_to_accept: () => "Your card breaks no rule, so there is nothing to accept.",
  no_recipient: () => "You have nobody to write to. Hand your card back.",
  no_reader: () => "The person you drew does not have their own card yet. Try again later.",
  no_question: () => "Your Santa has not written yet, and you can only answer. Add a wish instead.",
  doubted_santa: ({ names }) =>
    `${and(names)} changed phones since your Santa wrote. If that is your Santa, this answer goes to the old phone.`,
  table: () => "This is about a game of cards, which is played on the command line.",
  empty_note: () => "The note is empty. Write something.",
} satisfies Partial<Reports>;

export const party = {
  alert: worded<PartyAlert>({
    deals_in_your_name: ({ name }) =>
      `Another phone shuffles under the name ${name}. If that is not your old one, somebody may be able to see every card. Tell the group.`,
    your_card_exposed: ({ name }) =>
      `${name}'s card also went to another phone. If that was not your own, somebody else may know whom you drew.`,
    your_name_claimed: ({ name }) => `Another phone has signed up as ${name} too.`,
    off_the_list: ({ name }) =>
      `${name} is no longer on the list, or is reserved for another device. Ask the organiser.`,
    redrawn: ({ finished }) =>
      `This replaces an earlier draw that ${finished ? "was finished" : "had been started"}. Somebody may have seen a card and disliked it, so ask why if you do not know.`,
    exposed: ({ names }) =>
      `More than one phone got the card of ${and(names)}. That is a new phone, or somebody else could read it.`,
    renamed: ({ old, new: name }) => `The organiser changed the name ${old} to ${name}.`,
    list_changed: ({ added, removed, rules }) =>
      `Since the draw the organiser has ${and([added.length ? `added ${and(added)}` : "", removed.length ? `removed ${and(removed)}` : "", rules ? "changed the rules" : ""].filter(Boolean))}. That changes no card.`,
    dealer_contested: ({ name }) =>
      `The phone that shuffles as ${name} may not be ${name}'s. Ask whether they shuffled.`,
    dealer_by_proxy: ({ name }) =>
      `Somebody else acts for ${name}, who shuffles. If one person does all the shuffling, they can see every card.`,
    dealer_lookalike: ({ name, other }) =>
      `The “${name}” who shuffles is not the ${other} on the list. Ask the organiser who it is.`,
    dealers_left_out: ({ names }) =>
      `${and(names)} shuffled the draw, but not the cards that were dealt again.`,
    cheated_before: ({ cheat }) => `In an earlier try: ${cheated(cheat)}`,
    rivals: () => "Two draws were started at once. The organiser must draw again.",
    crowded: () => "This draw is flooded with sign-ups, so real ones may be missing. Tell the organiser.",
    newer_release: () => "This draw needs a newer page. Ask the organiser where to find it.",
  }),
  titles: {
    invited: "You are invited",
    inviting: "Invite everybody",
    unsent: "Not sent yet",
    arriving: "People are signing up",
    signedUp: (name: string) => `You are in, ${name}!`,
    asked: "A question for you",
    shuffling: "Shuffling…",
    left: "You have left the draw",
    changed: "Your card has changed",
    revealed: "All is revealed",
  },
  shuffledBy: (names: string[]) => `Shuffled by ${and(names)}.`,
  checked: "Yes: this browser has checked every step of the shuffle.",
  fair: "Was it fair?",
  invite: {
    title: "Put this in the group chat",
    again: "Share the link",
    message: (note: string) => `We are drawing names!\n${note ? `${note}\n` : ""}Tap your own name here:`,
    share: "Share",
    copy: "Copy",
    qr: "QR code",
    scan: "Scan to join",
    qrLabel: "The link as a QR code",
    private: "Keep it within the group: anybody who has the link can sign up.",
    fileHelp: "Everybody taps their name and sends the file back. You can open their files together.",
    joinedMessage: (names: string[]) => `${is(names, "has", "have")} signed up.`,
    newsMessage: "Here is the newest file of our draw.",
    folder: "For a shared folder, put the file in it. To catch up, open all the folder's files together.",
  },
  join: {
    who: "Who are you?",
    search: "Find your name",
    title: (name: string) => `Are you ${name}?`,
    titleFor: (name: string) => `Do you act for ${name}?`,
    newTitle: "Join the draw",
    invited: (host: string) => `${host} invites you to draw names. Tap your own.`,
    heading: "Sign up",
    other: "Sign up a child or someone else",
    yes: (name: string) => `Yes, I am ${name}`,
    yesFor: (name: string) => `Yes, sign ${name} up`,
    newPhone: "New phone? Tap your name again.",
    taken: (name: string, dealers: string[]) =>
      `${name} has signed up before. On a new phone, just go on: ${and(dealers)} will check that it is you. Old notes stay on the old phone.`,
    haveBackup: "Have a backup?",
    notListed: "My name is not here",
    askHost: (host: string) => `${host} keeps the list. Once you are on it, your name appears here.`,
    ask: (host: string) => `Ask ${host} to add me`,
    askMessage: (host: string) => `${host}, could you add me to the draw?`,
    addMe: "Add my name",
    addOther: "Add a name",
    add: "Sign up",
    theirName: "Their name",
    livesWith: "In one household with",
    nobody: "Nobody here",
    helper: "I only help to shuffle",
    asHelper: "Sign up to help",
    alsoFor: "I also act for…",
    alsoForHelp:
      "For a child or a grandparent. Their envelope will be here too, with a card that you can print and fold.",
  },
  people: {
    title: (here: number, all: number) =>
      here === all && all > 2 ? "Everybody has signed up" : `${here} of ${all} signed up`,
    states: {
      absent: "not yet",
      here: "signed up",
      dealt: "has a card",
      awaited: "their turn",
      contested: "two phones",
      handed_back: "handed back",
      helper: "helps",
      left: "left",
    },
    remind: (names: string[]) => `Send ${and(names, 3)} a message`,
    remindRest: "Remind the rest",
    dealerMessage: (names: string[]) =>
      `${and(names)}, our draw is waiting for you. Could you open it, and leave it open for a minute?`,
    absentMessage: (names: string[]) => `${and(names, 12)}: you have not tapped your name in our draw yet.`,
  },
  start: {
    title: "Ready to draw?",
    why: (others: string[]) =>
      `You shuffle together with ${and(others)}, so that not even you can peek. That should be somebody who answers quickly.`,
    without: (names: string[]) =>
      `Not signed up yet: ${and(names, 6)}. You can draw already. A late card comes once both who shuffle have opened the draw again.`,
    go: "Draw the names",
    failed: "By bad luck no try kept all the rules. Nothing is lost: just draw again.",
    replacesCards:
      "Everybody gets a new card, and is told that you drew again. To add or lose one person you need not.",
    noAnswer: (names: string[]) => `No answer from ${and(names)}? Let somebody else shuffle`,
    leftOut: (names: string[]) => `Not in this draw: ${and(names)}.`,
    more: "More choices",
    dealer: "Who shuffles with you?",
    years: "Earlier years that count",
    choices: {
      signed_up_only: ["Only those who have signed up", "The rest are left out of the draw."],
      one_loop: ["One big circle", "The presents go round in a single chain."],
      narrow: ["Allow piles", "For large groups with many rules. It makes guessing easier."],
    } satisfies Record<string, [string, string]>,
  },
  wait: {
    forHost: (host: string) => `Your envelope comes once ${host} has drawn the names.`,
    sameLink: "You can close this page: the same link will show it.",
    newFile: "You will get a new file then.",
    forDealers: (names: string[]) =>
      `Your envelope is on its way. The next step is for ${and(names)}, who must open the link.`,
    helper: (host: string) =>
      `You help to shuffle, and have no card. To get one, ask ${host} to put you on the list.`,
    soon: "Your envelope appears here once the shuffling is done.",
    forOther: (name: string) => `${name} is signed up. The envelope will be here.`,
    forFile: (names: string[]) => `Your envelope comes once the file has been to ${and(names)}.`,
  },
  shuffling: {
    title: (others: string[]) => `Shuffling with ${and(others)}`,
    help: (others: string[]) =>
      `Ask ${and(others)} to open the link now, and keep this page open: it then finishes by itself. You take turns, so if you close it, come back afterwards.`,
  },
  announce: {
    title: "Let everybody know",
    help: "The others get no notification.",
    button: "Tell the group",
    message: "The names are drawn! Open your envelope:",
    revealed: "All cards are revealed. See who had whom:",
    changed: (left: string[]) =>
      `${left.length > 0 ? `${is(left, "is", "are")} no longer in our draw.` : "Some cards have changed."} Everybody, look at your envelope again before you buy:`,
  },
  deal: {
    title: (name: string) => `Will you help shuffle, ${name}?`,
    again: "Shuffle again?",
    why: (host: string) => `${host} does not shuffle alone, so that nobody can peek or cheat.`,
    yes: "Yes, I will shuffle",
    byLink:
      "Your phone does it by itself while this page is open. Open the link now and then, for those who sign up late.",
    byFile: "The page does it by itself whenever you open the newest file.",
    ifNot: (others: string[]) => `Rather not? Then do nothing here, and tell ${and(others)}.`,
    handOut: (names: string[]) => `Hand out the card of ${and(names)}?`,
    handOutHelp:
      "You came back from a backup, so this browser asks first. If in doubt, ask for the eight words on their screen.",
    handOutYes: "Yes, hand it out",
  },
  admit: {
    title: (name: string) => `Which phone is ${name}'s?`,
    help: (name: string) =>
      `${name} has a new phone, or somebody tapped the wrong name. Ask ${name} for the eight words on their screen, and tap those.`,
    handed: "Old phone, which has the card",
    fresh: "New phone",
    sure: (name: string) => `Did ${name} give you these words?`,
    shows: (name: string) => `That phone will be able to open ${name}'s card. This cannot be taken back.`,
    yes: "Yes, those are the words",
    wasMine: "That was my old phone",
    ask: (name: string) => `Ask ${name}`,
    message: (name: string) => `${name}, which eight words does our draw show on your phone?`,
    yours: (names: string[]) =>
      `Another phone has this name too. Send these words to ${and(names)}, so that your envelope comes here.`,
    send: "Send my words",
    mine: (name: string, dealers: string[], words: string) =>
      `${name} has a new phone. ${and(dealers)}, please open our draw and tap these words: ${words}`,
    words: "This phone's eight words, in case you are asked:",
  },
  safe: {
    host: "In case you lose this phone or its browser forgets, so that you can still organise.",
    dealer:
      "In case you lose this phone or its browser forgets: late cards and changes need you. Keep the file to yourself.",
    guest:
      "In case you lose this phone or its browser forgets. With a backup your envelope opens on any phone.",
    when: "For a new phone.",
  },
  changed: {
    left: "The person you drew has left, so you have a new card.",
    mended: "The cards that were handed back have been dealt again, and you have a new one.",
    redrawn: "The organiser has drawn again, so you have a new card.",
    returned: "Somebody who seemed to have left is still in, so your card has changed back.",
    was: (name: string) => `Before this, you had ${name}.`,
  } satisfies Record<PartyWhy, string> & { was: unknown },
  withdraw: {
    button: (name: string) => `Not ${name}?`,
    when: "If you tapped the wrong name.",
    title: (name: string) => `Give the name ${name} back?`,
    help: (hadCard: boolean): string =>
      `You can then pick your own.${hadCard ? " Its owner will be told that this phone could see their card." : ""}`,
    yes: "Yes, give it back",
  },
  handBack: {
    button: "Hand my card back",
    offer: "I can swap",
    when: "To make room for a newcomer, if you have bought nothing yet.",
    title: (name: string) => `Hand ${name}'s card back?`,
    help: "Everybody will see whom you drew, and that cannot be taken back. You get a new card once the organiser deals these cards again.",
    yes: "Yes, hand it back",
    over: "The swap is done, so open your envelope. You may have the same person again.",
    done: "You handed this card back. Buy nothing until you have a new one.",
  },
  mend: {
    title: (newcomers: string[]) =>
      newcomers.length > 0 ? `Fit ${and(newcomers, 4)} in` : "Deal some cards again",
    help: (volunteers: string[]) =>
      `A few people who have bought nothing yet hand their cards back.${volunteers.length > 0 ? ` So far: ${and(volunteers)}.` : ""}`,
    few: "With so few, some cards can be guessed. One more swap helps.",
    showing: "What it gives away",
    go: "Deal these cards again",
    ask: "Ask who can swap",
    message: (newcomers: string[]) =>
      `${newcomers.length > 0 ? `${is(newcomers, "joins", "join")} our draw!` : "Somebody needs another card."} Bought nothing yet? Tap “I can swap”.`,
    volunteer: (newcomers: string[]) =>
      `${newcomers.length > 0 ? `${is(newcomers, "wants", "want")} to join.` : "Somebody needs another card."} Have you bought nothing yet?`,
  },
  drop: {
    button: "Remove somebody",
    when: "For somebody who never answers.",
    noAnswer: "Somebody never answers? Remove them",
    who: "Who?",
    pick: "Pick a name",
    title: (name: string) => `Remove ${name}?`,
    help: "Once all who shuffle agree, their card goes to whoever drew them, and everybody can see it. The other cards stay. This cannot be taken back.",
    yes: "Yes, remove them",
    asked: (others: string[], name: string) => `${or(others)} says that ${name} no longer takes part.`,
    agree: (name: string) => `Yes, remove ${name}`,
    begun: (name: string, dealers: string[]) => `${name} is out once ${is(dealers, "agrees", "agree")}.`,
  },
  revealAll: {
    fold: "After the presents",
    button: "Reveal all cards",
    when: "See who had whom.",
    title: "Reveal all cards?",
    help: "Once all who shuffle agree, everybody sees who drew whom. This cannot be taken back, so wait until the presents are given.",
    yes: "Yes, reveal all",
    asked: (others: string[]) => `${or(others)} says that the presents have been given.`,
    begun: (dealers: string[]) => `All cards are revealed once ${is(dealers, "agrees", "agree")}.`,
  },
  closing: {
    button: "Close the draw",
    when: "When it is all over.",
    title: "Close the draw for good?",
    help: (revealed: boolean): string =>
      `This browser erases its part of the shuffle. Delete your backup too.${revealed ? "" : " Nobody can then get a late card, and the cards can no longer be revealed together."}`,
    yes: "Yes, close it",
    done: "You have closed this draw.",
  },
  nextYear: {
    title: "Until next year",
    help: "Save this draw as a file. Next year it brings back the same people, and nobody gets the same person again.",
    keep: "Save for next year",
    start: "Start next year's draw",
  },
  organising: {
    title: "When plans change",
    add: "Add somebody, or change the list",
    addWhen: "A late joiner is fitted in without a new draw.",
    redrawWhen: "Everybody gets a new card.",
  },
  about: { title: "About this draw", save: "Save as a file", add: "Add a file" },
  notes: {
    title: "Secret notes",
    count: (n: number) => `${n} new`,
    isNew: "new",
    doubted: "perhaps from an old phone",
    you: "You",
    with: { santa: "With your Santa", recipient: "With the person you drew" },
    them: { santa: "Your Santa", recipient: "The person you drew" },
    write: { santa: "Your answer", recipient: "Ask for a size or an address" },
    send: { santa: "Send the answer", recipient: "Send without my name" },
    cannot: {
      santa: "Nothing yet. If your Santa asks you something, you can answer here.",
      recipient: "You can write once they have their own card.",
    },
    unseen: "They get no notification, and see it when they next open the draw.",
    onlySanta: "Only your Santa can read it.",
    hidden: (ring: number, byLink: boolean) =>
      `${ring > 1 ? `They do not see who asks: it could be any of ${ring} people.` : "Only you can have drawn them, so they will know who asks."} ${byLink ? "Only your timing could give a hint." : "Whoever gets the file from you can see that you added a note."}`,
  },
};
