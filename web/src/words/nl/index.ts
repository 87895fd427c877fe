// The page in Dutch.

import type { Reached } from "../../engine/types";
import type { en } from "../en";
import { dutch } from "../format";
import { draw } from "./draw";
import { plan } from "./plan";
import { roster } from "./roster";

const { and, or, number, size } = dutch;
const count = (n: number, one: string, more: string): string => `${number(n)} ${n === 1 ? one : more}`;
const REACHED: Record<Reached, string> = {
  shuffling: "er werd nog geschud",
  unlocking: "er werd al uitgedeeld, dus iemand kan zijn lootje hebben gezien",
  done: "ze was klaar, dus mensen kunnen hun lootje hebben gezien",
};

export const nl: typeof en = {
  code: "nl",
  otherLanguage: { code: "en", name: "English" },
  and,
  reports: { ...roster, ...plan, ...draw },
  line: (line) => `Regel ${line}: `,
  footer: "Geen account, geen server. Deze pagina stuurt niemand iets.",
  working: "Momentje…",
  failed: "Dat is niet gelukt",
  details: "Details (in het Engels)",
  close: "Sluiten",
  cancel: "Annuleren",
  remove: "Weghalen",
  copied: "Gekopieerd.",
  notCopied: "Deze browser wil het niet kopiëren. Selecteer de tekst zelf.",
  home: {
    link: "Beginpagina",
    title: "Wie trek jij dit jaar?",
    subtitle:
      "Lootjes trekken voor Sinterklaas of kerst, waar iedereen ook is. Zelfs de organisator kan niet spieken.",
    received: "Ik heb een bestand gekregen",
    receivedHelp:
      "Bewaar het uit je chat of mail. Open het dan hier om je beurt te doen, of om te zien wie je hebt.",
    open: "Open het bestand",
    organise: "Ik organiseer het",
    organiseHelp: "Schrijf op wie er meedoen, en wie wie niet mag trekken. Het is zo gebeurd.",
    start: "Begin een trekking",
    yours: "Jouw trekkingen",
    unsent: "nog doorsturen",
    done: "klaar",
    underWay: "bezig",
    removeTitle: "Deze trekking van de lijst halen?",
    removeHelp: "Jouw plek erin blijft in deze browser bewaard. Open het bestand om haar terug te halen.",
    how: "Zo werkt het",
    steps: [
      "Eén van jullie maakt een bestand met alle namen.",
      "Het bestand gaat rond via chat of mail. Een beurt is één tik.",
      "Iedereen opent zijn eigen envelop, en geen andere.",
    ],
    newPhone: "Nieuwe telefoon?",
  },
  organise: {
    title: "Een nieuwe trekking",
    who: "Wie doen er mee?",
    names: "Namen",
    namesHelp: "Typ of plak er één per regel. Vergeet jezelf niet.",
    add: "Namen toevoegen",
    roster: "Uit een bestand",
    rules: "Wie mag wie niet trekken?",
    tools: { household: "Huishouden", exclusion: "Uitsluiting", remove: "Weghalen" },
    prompts: {
      household: "Tik op mensen die samenwonen. Zij trekken elkaar niet.",
      exclusion: "Tik op iemand, en dan op wie die niet mag trekken.",
      remove: "Tik op wie niet meedoet.",
    },
    mustNotDraw: (giver) => `Tik nu op wie ${giver} niet mag trekken.`,
    makeHousehold: "Maak hier een huishouden van",
    lastYear: "Voeg het onthulde bestand van vorig jaar toe, dan krijgt niemand weer dezelfde.",
    needThree: "Voeg minstens drie namen toe om het plan te zien.",
    more: "Meer keuzes",
    choices: {
      everybody_deals: [
        "Iedereen schudt",
        "Dan hoef je niemand te vertrouwen, maar het bestand reist langer.",
      ],
      one_loop: ["Eén grote kring", "De cadeaus gaan in één ketting rond."],
      narrow: ["Stapels toestaan", "Voor grote groepen met veel regels. Raden wordt dan makkelijker."],
    },
    note: "Een briefje voor iedereen",
    noteHelp: "Mag leeg blijven.",
    noteExample: "5 december bij oma, rond de € 20, met gedicht",
    make: "Maak de trekking",
    clear: "Opnieuw beginnen",
  },
  plan: {
    title: "Het plan",
    who: "Mensen en regels",
    how: "Zo gaat het",
    people: (names) => `Deelnemers: ${and(names)}.`,
    household: (members) => `${and(members)} trekken elkaar niet.`,
    exclusion: (giver, others) => `${giver} trekt niet ${or(others)}.`,
    noRules: "Iedereen kan iedereen trekken, behalve zichzelf.",
    pinned: (names) => `Gereserveerd voor hun eigen apparaat: ${and(names)}.`,
    dealers: (names, all) =>
      `${all ? "Iedereen schudt" : `${and(names)} schudden`}. De trekking is eerlijk en geheim zolang één van hen niet valsspeelt.`,
    effort: (turns, handOffs, bytes) =>
      `Niemand heeft meer dan ${count(turns, "beurt", "beurten")}. Het bestand wordt hoogstens ${handOffs} keer doorgegeven, en groeit tot ongeveer ${size(bytes)}.`,
    outcomes: (exact, log10) =>
      log10 >= 12
        ? "Het kan op meer dan een biljoen manieren uitpakken."
        : `Het kan op ${exact ? "" : "ongeveer "}${count(Number(exact ?? Math.round(10 ** log10)), "manier", "manieren")} uitpakken.`,
  },
  consent: {
    title: (name) => `Ben jij ${name}?`,
    titleFor: (name) => `Doe jij het voor ${name}?`,
    heading: "Akkoord met dit plan?",
    claim: (name) => `Hierna hoort de naam ${name} bij deze browser, en kan niemand anders die nog kiezen.`,
    kept: "Kom terug in deze zelfde browser: alleen die kan deze envelop openen.",
    mayForget:
      "Kom terug in deze zelfde browser, en niet in een privévenster: alleen die kan deze envelop openen. Safari kan hem vergeten als je een week wegblijft.",
    noStorage:
      "Deze browser onthoudt niets zodra de pagina sluit of opnieuw laadt. Je raakt dan je envelop kwijt, en houdt misschien de hele trekking op. Gebruik een andere browser, of zet de privémodus uit.",
    anyway: "Ik houd deze pagina open tot de trekking klaar is",
    yes: (name) => `Ja, ik ben ${name}: doe mijn beurt`,
    yesFor: (name) => `Ja, doe de beurt voor ${name}`,
    no: "Nee, ga terug",
  },
  draw: {
    waitingFor: (names) => `Wachten op ${and(names, 3)}`,
    yourTurnTitle: "Jij bent aan de beurt",
    done: "De lootjes zijn getrokken!",
    failed: "Deze trekking is niet uitgekomen",
    who: "Wie ben jij?",
    whoHelp: "Tik op je naam. Wie een ster heeft, kan nu zijn beurt doen.",
    taken: (name) => `${name} is al aan de beurt geweest`,
    takenHelp: (name) =>
      `Dat was in een andere browser. Ben jij ${name}, ga dan daar verder of zet hier je reservekopie terug. Was jij het niet, zeg het dan de groep en trek opnieuw.`,
    notYet: "Je bent nog niet aan de beurt",
    yourTurn: "Het bestand is terug bij jou",
    yourTurnHelp: "Eén tik, en het kan weer verder.",
    takeTurn: (name) => `Doe de beurt voor ${name}`,
    newer: "Open een nieuwer bestand",
    alsoFor: "Ik doe het ook voor…",
    alsoForHelp:
      "Voor een kind, opa of oma. Hun envelop komt dan ook hier, met een kaart om af te drukken en dicht te vouwen.",
    moreFor: (name) => `Wensen en meer voor ${name}`,
    noEnvelope: "Jouw envelop zit niet in deze browser",
    noEnvelopeHelp:
      "Open het bestand in de browser waarin je je beurt deed, of zet hier je reservekopie terug.",
    skipped: (n) =>
      `De kopieën van deze trekking spreken elkaar tegen. Weggelaten: ${count(n, "stap", "stappen")}. Misschien kozen twee mensen dezelfde naam. Zeg het de groep.`,
    leftOut: "Sommige bestanden zijn overgeslagen",
    leftOutHelp:
      "De andere zijn verwerkt. Wordt een gedeelde map nog bijgewerkt, open de bestanden dan straks opnieuw.",
    check: "Controleer deze trekking",
  },
  garland: {
    title: "Wie is aan de beurt?",
    awaited: "nu",
    had: "geweest",
    later: "straks",
    count: (had, all) => `Aan de beurt geweest: ${had} van de ${all}. Sommigen krijgen het bestand vaker.`,
  },
  send: {
    to: (names) => `Stuur het bestand naar ${or(names, 6)}`,
    toEverybody: "Stuur het bestand naar iedereen",
    oneHelp: "Via chat of mail. Het bestand verraadt niemands geheim, dus de groepsapp is prima.",
    severalHelp:
      "De volgorde maakt niet uit, en allemaal tegelijk mag ook. Wie daarna komt, opent hun bestanden samen.",
    doneHelp:
      "Iedereen heeft dit nieuwste bestand nodig om de envelop te openen en de laatste wensen te zien. Het verraadt niemands geheim.",
    share: "Deel het bestand",
    download: "Download het bestand",
    saved: (name) => `Gedownload als ${name}. Stuur het nu mee met een bericht.`,
    shared: "Gedeeld.",
    more: "Een berichtje erbij, of een gedeelde map",
    messageHelp: "Dit kun je meesturen:",
    turnMessage: (names) => `We trekken lootjes! Aan de beurt: ${and(names, 8)}.`,
    doneMessage: "De lootjes zijn getrokken! Kijk wie jij hebt.",
    where: (address) =>
      `Bewaar dit bestand, en open het ${address ? `op ${address}` : "in de pagina lootjes.html."}`,
    copyMessage: "Kopieer het bericht",
    folder: "Alleen mijn deel, voor een gedeelde map",
    folderHelp:
      "Zet deze in de gedeelde map, als ze er nog niet staan. Open alle bestanden uit de map tegelijk om bij te blijven.",
    save: "Download",
  },
  envelope: {
    for: (name) => `Voor ${name}`,
    tap: "Kijkt er niemand mee? Tik om te openen",
    print: "Afdrukken als vouwkaart",
    foldHelp:
      "Vouw zonder te kijken het onderste deel omhoog, op de sterren. Vouw dit deel dan naar achteren.",
    youDrew: (giver) => `${giver}, jij hebt`,
    insteadOf: (names) =>
      `Dat is in plaats van ${and(names)}, die niet meer ${names.length > 1 ? "meedoen" : "meedoet"}.`,
    wishes: "Verlanglijstje:",
    noWishes: "Nog geen verlanglijstje.",
    hide: "Sluit de envelop",
    mayForget: "Een browser kan dit vergeten, Safari al na een week. Bewaar je lootje nu.",
    words: "Controlewoorden",
    wordsHelp:
      "Iedereen moet dezelfde woorden zien. Vergelijk ze in de groepsapp voordat je een cadeau koopt. Verschillen ze, trek dan opnieuw.",
  },
  wish: {
    button: "Verlanglijstje",
    title: (name) => `Wat wil ${name} graag hebben?`,
    label: "Wensen",
    optional: "Heb je wensen?",
    help: "De hele groep kan ze lezen. Je kunt ze later nog veranderen.",
    save: "Bewaar de wensen",
  },
  reveal: {
    button: "Onthullen",
    title: (name) => `Iedereen vertellen wie ${name} had?`,
    help: "Dit is voor na de cadeaus. Als je het bestand eenmaal doorstuurt, kun je niet meer terug.",
    yes: "Ja, onthul het",
  },
  leave: {
    button: "Niet meer meedoen",
    title: (name) => `Doet ${name} niet meer mee?`,
    help: "Iedereen ziet dan wie jij had, en wie jou had, geeft voortaan aan die persoon. Je kunt niet meer terug.",
    yes: "Ja, ik stap eruit",
  },
  redo: {
    button: "Opnieuw trekken",
    help: "Dit maakt een nieuwe trekking in plaats van de oude. Iedereen krijgt dat te zien, en ook hoe ver de oude was. Je kunt eerst mensen toevoegen of weghalen.",
    claim: (reached, awaited) =>
      `Dit vervangt een eerdere trekking. De maker zegt daarover: ${REACHED[reached]}.${awaited.length ? ` Het wachten was op ${and(awaited)}.` : ""}`,
    unchecked: "Deze browser deed daar niet aan mee, en kan dat dus niet nagaan.",
    understated: (seen) =>
      `Deze browser zag haar verder komen: ${REACHED[seen]}. Vraag hoe dat zit voordat je doorgaat.`,
    unfinished: (n) =>
      `Je zit met deze mensen nog in ${count(n, "andere onvoltooide trekking", "andere onvoltooide trekkingen")}. Wie zijn lootje niet leuk vindt, kan zo opnieuw beginnen. Vraag dus hoe dat zit.`,
  },
  backup: {
    title: "Bewaar een reservekopie",
    withCard: "Bewaar mijn lootje en reservekopie",
    why: "Met de reservekopie en het bestand van de trekking samen open je je envelop in elke browser.",
    card: "Download mijn lootje",
    backup: "Download mijn reservekopie",
    file: "Download het bestand van de trekking",
    private: "Houd het lootje en de reservekopie voor jezelf.",
    noShuffling:
      "Met een reservekopie kun je niet schudden of uitdelen, dus doe je overige beurten in deze browser.",
    restore: "Zet een reservekopie terug",
    restored: (name) => `De envelop voor ${name} zit nu in deze browser.`,
    alreadyHere: (name) => `De envelop voor ${name} was hier al, dus er is niets veranderd.`,
    nowTheFile: "Open nu het bestand van de trekking.",
  },
  loops: {
    title: "Wie had wie?",
    partly: (shown, all) => `Onthuld: ${shown} van de ${all}`,
    drew: (giver, recipient) => `${giver} had ${recipient}.`,
    left: (names) => `Eruit gestapt: ${and(names)}.`,
  },
  audit: {
    title: "Controleer een bestand",
    heading: "Ging het eerlijk?",
    help: "Iedereen kan elke stap van een trekking of spel nagaan, zonder een geheim te zien. Meer kopieën worden samen beoordeeld.",
    pick: "Kies bestanden",
    another: "Nog een controleren",
    sound: "Alles is in orde",
    unsound: "Er klopt iets niet",
    soundHelp: (steps) =>
      `Niets is beschadigd en niemand overtrad een regel. Nagekeken: het plan en ${count(steps, "stap", "stappen")}.`,
    strays: (n) =>
      `Het bestand bevat ook ${count(n, "losse stap", "losse stappen")}, zoals een te laat gekozen naam. Dat verandert niets.`,
    finished: "Het is klaar.",
    unfinished: (names) => `Het is nog niet klaar: het wachten is op ${and(names)}.`,
    kinds: {
      draw: "Een lootjestrekking",
      deck: "Een pak kaarten",
      penney: "Het spel van Penney",
      nim: "Een potje Nim",
    },
  },
  games: {
    elsewhere: "Spellen speel je op de opdrachtregel.",
    won: (name) => `${name} heeft gewonnen.`,
    tie: "Het is gelijkspel.",
    dealt: (deals) => `Tot nu toe gedeeld: ${count(deals, "ronde", "rondes")}.`,
    table: (cards) => `Op tafel: ${cards.join(", ")}.`,
    shown: (name, cards) => `${name} liet ${cards.join(", ")} zien.`,
    picked: (name, run) => `${name} koos ${run}.`,
    score: (first, second) => `De stand is ${first}–${second}.`,
    heaps: (heaps) => `Op de stapels liggen er ${heaps.join(", ")}.`,
  },
  key: {
    title: "Mijn sleutel",
    heading: "Reserveer je naam",
    help: "De meeste groepen kunnen dit overslaan. Zet de organisator deze sleutel bij jouw naam in een TOML-lijst, dan kan niemand anders jouw naam kiezen. Hij is niet geheim.",
    sameBrowser: "Hij hoort bij deze browser, dus doe je beurten hier.",
  },
};
