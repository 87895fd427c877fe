// Parties in Dutch. A dealer is a "schudder", and the host "de organisator".

import type { Cheat, PartyAlert } from "../../engine/types";
import type * as en from "../en/party";
import { dutch } from "../format";
import { type Reports, worded } from "../reports";

const { and, or } = dutch;
const is = (names: string[], one: string, more: string): string =>
  `${and(names, 8)} ${names.length > 1 ? more : one}`;
const cheated = ({ culprit, pinned, cause }: Cheat): string =>
  `${pinned ? culprit : `Degene die zich als ${culprit} aanmeldde,`} heeft ${cause === "wrong" ? "een stap gezet die tegen de regels is" : "dezelfde stap twee keer gezet, op verschillende manieren"}.`;

export const partyReports = {
  other_party: () =>
    "Deze bestanden horen bij verschillende trekkingen. Open de bestanden van één trekking tegelijk.",
  no_invitation: () => "De namenlijst zit niet bij deze bestanden. Kies alle bestanden uit de map tegelijk.",
  newer_release: () =>
    "Voor deze trekking is een nieuwere pagina nodig. Vraag de organisator waar die staat.",
  cheated: ({ cheat }) =>
    `${cheated(cheat)} Zeg het tegen de groep, en trek opnieuw met een andere schudder.`,
  rolled_back: ({ name }) =>
    `${name} heeft ook in een andere browser geschud. Hier doorgaan kan lootjes verraden. Ga daar verder, of vraag de organisator om opnieuw te trekken.`,
  old_copy: ({ name }) => `Deze kopie is ouder dan wat ${name} al heeft gedaan. Open de nieuwste.`,
  unlisted: ({ name }) =>
    `${name} doet mee aan de trekking, maar staat niet meer op de lijst. Zet die naam terug, of haal die uit de trekking.`,
  backup_too_old: ({ name }) =>
    `De reservekopie van ${name} is van voor deze trekking, en kan geen lootjes uitdelen. Ga verder in de eerste browser, of vraag de organisator om opnieuw te trekken.`,
  closed: ({ name }) =>
    `${name} heeft deze trekking afgesloten, dus er komen geen lootjes meer bij. Wat is uitgedeeld, gaat nog open.`,
  unfair_plan: () =>
    "Dit plan kan lootjes verraden, dus er is niet geschud. Vraag de organisator om opnieuw te trekken.",
  unfounded_mend: () =>
    "Een lootje waar dit op rekent, is niet meer teruggegeven. Vraag de organisator om het opnieuw te starten.",
  rivals: () => "Er zijn twee trekkingen tegelijk gestart. De organisator moet opnieuw trekken.",
  not_host: ({ host }) => `Dit kan alleen ${host}, de organisator.`,
  not_dealer: ({ dealers }) => `Dit kunnen alleen de schudders: ${and(dealers)}.`,
  listed: ({ name }) => `${name} staat op de lijst. Ga terug, en tik op die naam.`,
  no_second_dealer: () =>
    "Je kunt trekken zodra iemand uit een ander huishouden zich heeft aangemeld. Die schudt mee, zodat ook jij niet kunt spieken.",
  too_few_dealers: () => "Er zijn nog te weinig aanmeldingen om te schudden. Wacht op meer.",
  not_signed_up: ({ name }) => `${name} heeft zich nog niet aangemeld. Kies iemand anders.`,
  contested: ({ name }) =>
    `Meer dan één telefoon is aangemeld als ${name}. Kies iemand anders, of laat de verkeerde de naam teruggeven.`,
  no_such_ticket: ({ name }) => `Geen telefoon van ${name} heeft die woorden. Vraag ze nog eens, alle acht.`,
  not_drawn: ({ host }) => `${host} heeft de lootjes nog niet getrokken.`,
  failed: ({ host }) =>
    `Pech: geen enkele poging voldeed aan de regels. Er is niets verloren: ${host} start opnieuw, en jij hoeft niets te doen.`,
  not_in_draw: ({ name, host }) =>
    `De lootjes waren al getrokken voordat ${name} erbij kwam. ${host} kan ${name} inpassen zodra een paar mensen hun lootje teruggeven.`,
  helper: ({ name }) => `${name} helpt schudden, en heeft geen lootje.`,
  withdrawn: ({ name }) => `Je hebt de naam ${name} teruggegeven. Meld je aan onder je eigen naam.`,
  replaced: ({ name }) =>
    `Het lootje van ${name} is naar een andere telefoon gegaan. Ga daar verder, of meld je hier opnieuw aan.`,
  left: ({ name }) =>
    `${name} doet niet meer mee. Wil je er weer bij, laat de organisator je dan onder een nieuwe naam toevoegen.`,
  not_handed_back: ({ name }) => `${name} heeft het lootje niet teruggegeven. Vraag erom.`,
  nothing_handed_back: () => "Er heeft nog niemand een lootje teruggegeven. Twee of drie is het best.",
  outdated: () => "Er is net iets veranderd. Kijk nog eens, en tik opnieuw.",
  nothing_to_accept: () => "Je lootje gaat tegen geen regel in, dus er valt niets te accepteren.",
  no_recipient: () => "Je hebt niemand om te schrijven. Geef je lootje terug.",
  no_reader: () => "Degene die je hebt, heeft zelf nog geen lootje. Probeer het later nog eens.",
  no_question: () =>
    "Je gever heeft nog niet geschreven, en je kunt alleen antwoorden. Zet het op je verlanglijstje.",
  doubted_santa: ({ names }) =>
    `${is(names, "heeft", "hebben")} een andere telefoon sinds je gever schreef. Is dat je gever, dan gaat dit antwoord naar de oude telefoon.`,
  table: () => "Dit gaat over een kaartspel, en dat speel je op de opdrachtregel.",
  empty_note: () => "Het briefje is leeg. Schrijf er iets op.",
} satisfies Partial<Reports>;

export const party: typeof en.party = {
  alert: worded<PartyAlert>({
    deals_in_your_name: ({ name }) =>
      `Een andere telefoon schudt onder de naam ${name}. Is dat niet je oude, dan kan iemand misschien alle lootjes zien. Zeg het tegen de groep.`,
    your_card_exposed: ({ name }) =>
      `Het lootje van ${name} is ook naar een andere telefoon gegaan. Was die niet van jou, dan kan iemand anders weten wie je hebt.`,
    your_name_claimed: ({ name }) => `Een andere telefoon is ook aangemeld als ${name}.`,
    off_the_list: ({ name }) =>
      `${name} staat niet meer op de lijst, of is voor een ander apparaat gereserveerd. Vraag het de organisator.`,
    redrawn: ({ finished }) =>
      `Dit vervangt een eerdere trekking die al ${finished ? "klaar" : "begonnen"} was. Misschien zag iemand een lootje dat niet beviel. Vraag hoe het zit, als je dat niet weet.`,
    exposed: ({ names }) =>
      `Meer dan één telefoon kreeg het lootje van ${and(names)}. Dat is een nieuwe telefoon, of iemand anders kon het lezen.`,
    renamed: ({ old, new: name }) => `De organisator heeft de naam ${old} veranderd in ${name}.`,
    list_changed: ({ added, removed, rules }) =>
      `Sinds de trekking heeft de organisator ${and([added.length ? `${and(added)} toegevoegd` : "", removed.length ? `${and(removed)} weggehaald` : "", rules ? "de regels veranderd" : ""].filter(Boolean))}. Dat verandert geen enkel lootje.`,
    dealer_contested: ({ name }) =>
      `De telefoon die schudt als ${name}, is misschien niet van ${name}. Vraag of ${name} echt heeft geschud.`,
    dealer_by_proxy: ({ name }) =>
      `Iemand anders doet het voor schudder ${name}. Als één persoon alles schudt, kan die alle lootjes zien.`,
    dealer_lookalike: ({ name, other }) =>
      `Schudder “${name}” is niet de ${other} van de lijst. Vraag de organisator wie het is.`,
    dealers_left_out: ({ names }) =>
      `${is(names, "schudde", "schudden")} de trekking, maar niet de lootjes die opnieuw zijn verdeeld.`,
    cheated_before: ({ cheat }) => `Bij een eerdere poging: ${cheated(cheat)}`,
    rivals: () => "Er zijn twee trekkingen tegelijk gestart. De organisator moet opnieuw trekken.",
    crowded: () =>
      "Deze trekking wordt overspoeld met aanmeldingen, dus er kunnen echte ontbreken. Zeg het de organisator.",
    newer_release: () =>
      "Voor deze trekking is een nieuwere pagina nodig. Vraag de organisator waar die staat.",
  }),
  titles: {
    invited: "Je bent uitgenodigd",
    inviting: "Nodig iedereen uit",
    unsent: "Nog niet verstuurd",
    arriving: "De aanmeldingen lopen",
    signedUp: (name) => `Je doet mee, ${name}!`,
    asked: "Een vraag aan jou",
    shuffling: "Schudden…",
    left: "Je doet niet meer mee",
    changed: "Je lootje is veranderd",
    revealed: "Alles is onthuld",
  },
  shuffledBy: (names) => `Geschud door ${and(names)}.`,
  checked: "Ja: deze browser heeft elke stap van het schudden nagekeken.",
  fair: "Ging het eerlijk?",
  invite: {
    title: "Zet dit in de groepsapp",
    again: "Deel de link",
    message: (note) => `We trekken lootjes!\n${note ? `${note}\n` : ""}Tik hier op je eigen naam:`,
    share: "Delen",
    copy: "Kopiëren",
    qr: "QR-code",
    scan: "Scan om mee te doen",
    qrLabel: "De link als QR-code",
    private: "Houd hem binnen de groep: iedereen met de link kan zich aanmelden.",
    fileHelp:
      "Iedereen tikt op zijn eigen naam en stuurt het bestand terug. Je kunt hun bestanden samen openen.",
    joinedMessage: (names) => `${is(names, "doet", "doen")} mee.`,
    newsMessage: "Hier is het nieuwste bestand van onze trekking.",
    folder:
      "Heb je een gedeelde map, zet het bestand er dan in. Open alle bestanden uit de map tegelijk om bij te blijven.",
  },
  join: {
    who: "Wie ben jij?",
    search: "Zoek je naam",
    title: (name) => `Ben jij ${name}?`,
    titleFor: (name) => `Doe jij het voor ${name}?`,
    newTitle: "Doe mee",
    invited: (host) => `${host} nodigt je uit om lootjes te trekken. Tik op je eigen naam.`,
    heading: "Aanmelden",
    other: "Een kind of iemand anders aanmelden",
    yes: (name) => `Ja, ik ben ${name}`,
    yesFor: (name) => `Ja, meld ${name} aan`,
    newPhone: "Nieuwe telefoon? Tik opnieuw op je naam.",
    taken: (name, dealers) =>
      `${name} is al eens aangemeld. Heb je een nieuwe telefoon, ga dan gewoon verder: ${is(dealers, "kijkt", "kijken")} na of jij het bent. Oude briefjes blijven op de oude telefoon.`,
    haveBackup: "Heb je een reservekopie?",
    notListed: "Mijn naam staat er niet bij",
    askHost: (host) => `${host} houdt de lijst bij. Zodra je erop staat, verschijnt je naam hier.`,
    ask: (host) => `Vraag ${host} om me toe te voegen`,
    askMessage: (host) => `${host}, zet je mij ook op de lijst voor de lootjes?`,
    addMe: "Voeg mijn naam toe",
    addOther: "Voeg een naam toe",
    add: "Aanmelden",
    theirName: "Naam",
    livesWith: "In één huishouden met",
    nobody: "Niemand van hier",
    helper: "Ik help alleen met schudden",
    asHelper: "Aanmelden als hulp",
    alsoFor: "Ik doe het ook voor…",
    alsoForHelp:
      "Voor een kind, opa of oma. Hun envelop komt dan ook hier, met een kaart om af te drukken en dicht te vouwen.",
  },
  people: {
    title: (here, all) =>
      here === all && all > 2 ? "Iedereen is aangemeld" : `${here} van de ${all} aangemeld`,
    states: {
      absent: "nog niet",
      here: "aangemeld",
      dealt: "getrokken",
      awaited: "aan zet",
      contested: "twee telefoons",
      handed_back: "ruilt",
      helper: "helpt",
      left: "afgemeld",
    },
    remind: (names) => `Stuur ${and(names, 3)} een bericht`,
    remindRest: "Stuur een herinnering",
    dealerMessage: (names) =>
      `${and(names)}, onze trekking wacht op jou. Wil je haar openen, en een minuutje open laten?`,
    absentMessage: (names) => `${and(names, 12)}: je hebt in onze trekking nog niet op je naam getikt.`,
  },
  start: {
    title: "Klaar om te trekken?",
    why: (others) =>
      `Je schudt samen met ${and(others)}, zodat ook jij niet kunt spieken. Kies iemand die snel reageert.`,
    without: (names) =>
      `Nog niet aangemeld: ${and(names, 6)}. Je kunt al trekken. Een laat lootje komt zodra beide schudders de trekking weer hebben geopend.`,
    go: "Trek de lootjes",
    failed: "Pech: geen enkele poging voldeed aan de regels. Er is niets verloren: trek gewoon opnieuw.",
    replacesCards:
      "Iedereen krijgt een nieuw lootje, en ziet dat je opnieuw hebt getrokken. Voor één persoon erbij of eraf hoeft dat niet.",
    noAnswer: (names) => `Hoor je niets van ${and(names)}? Laat iemand anders schudden`,
    leftOut: (names) => `Niet in deze trekking: ${and(names)}.`,
    more: "Meer keuzes",
    dealer: "Wie schudt er met je mee?",
    years: "Eerdere jaren die meetellen",
    choices: {
      signed_up_only: ["Alleen wie is aangemeld", "De rest doet niet mee aan de trekking."],
      one_loop: ["Eén grote kring", "De cadeaus gaan in één ketting rond."],
      narrow: ["Stapels toestaan", "Voor grote groepen met veel regels. Raden wordt dan makkelijker."],
    },
  },
  wait: {
    forHost: (host) => `Je envelop komt zodra ${host} de lootjes heeft getrokken.`,
    sameLink: "Je kunt deze pagina sluiten: dezelfde link laat hem straks zien.",
    newFile: "Je krijgt dan een nieuw bestand.",
    forDealers: (names) =>
      `Je envelop is onderweg. Eerst ${names.length > 1 ? "moeten" : "moet"} ${and(names)} de link nog openen.`,
    helper: (host) =>
      `Je helpt schudden, en hebt geen lootje. Wil je er een, vraag ${host} dan om je op de lijst te zetten.`,
    soon: "Je envelop verschijnt hier zodra het schudden klaar is.",
    forOther: (name) => `${name} is aangemeld. De envelop komt hier.`,
    forFile: (names) => `Je envelop komt zodra het bestand langs ${and(names)} is geweest.`,
  },
  shuffling: {
    title: (others) => `Schudden met ${and(others)}`,
    help: (others) =>
      `Vraag ${and(others)} om de link nu te openen, en houd deze pagina open: dan gaat het vanzelf. Jullie schudden om de beurt, dus sluit je de pagina, kom dan later terug.`,
  },
  announce: {
    title: "Laat het iedereen weten",
    help: "De anderen krijgen geen melding.",
    button: "Vertel het de groep",
    message: "De lootjes zijn getrokken! Open je envelop:",
    revealed: "Alle lootjes zijn onthuld. Kijk wie wie had:",
    changed: (left) =>
      `${left.length > 0 ? `${is(left, "doet", "doen")} niet meer mee.` : "Er zijn lootjes veranderd."} Kijk allemaal nog even in je envelop voordat je iets koopt:`,
  },
  deal: {
    title: (name) => `Help je schudden, ${name}?`,
    again: "Opnieuw schudden?",
    why: (host) => `${host} schudt niet alleen, zodat niemand kan spieken of valsspelen.`,
    yes: "Ja, ik schud mee",
    byLink:
      "Je telefoon doet het vanzelf zolang deze pagina open is. Open de link af en toe, voor wie zich later aanmeldt.",
    byFile: "De pagina doet het vanzelf, telkens als je het nieuwste bestand opent.",
    ifNot: (others) => `Liever niet? Doe hier dan niets, en zeg het tegen ${and(others)}.`,
    handOut: (names) => `Het lootje van ${and(names)} uitdelen?`,
    handOutHelp:
      "Je bent terug via een reservekopie, dus deze browser vraagt het eerst. Twijfel je, vraag dan de acht woorden op hun scherm.",
    handOutYes: "Ja, deel het uit",
  },
  admit: {
    title: (name) => `Welke telefoon is van ${name}?`,
    help: (name) =>
      `${name} heeft een nieuwe telefoon, of iemand tikte op de verkeerde naam. Vraag ${name} om de acht woorden op het scherm, en tik daarop.`,
    handed: "Oude telefoon, die het lootje heeft",
    fresh: "Nieuwe telefoon",
    sure: (name) => `Heeft ${name} je deze woorden gegeven?`,
    shows: (name) => `Die telefoon kan dan het lootje van ${name} openen. Je kunt het niet terugdraaien.`,
    yes: "Ja, dat zijn de woorden",
    wasMine: "Dat was mijn oude telefoon",
    ask: (name) => `Vraag het ${name}`,
    message: (name) => `${name}, welke acht woorden laat onze trekking op jouw telefoon zien?`,
    yours: (names) =>
      `Een andere telefoon heeft deze naam ook. Stuur deze woorden naar ${and(names)}, dan komt je envelop hier.`,
    send: "Stuur mijn woorden",
    mine: (name, dealers, words) =>
      `${name} heeft een nieuwe telefoon. ${and(dealers)}, open onze trekking en tik op deze woorden: ${words}`,
    words: "De acht woorden van deze telefoon, voor als iemand ernaar vraagt:",
  },
  safe: {
    host: "Voor als je deze telefoon kwijtraakt of de browser iets vergeet. Dan kun je toch verder organiseren.",
    dealer:
      "Voor als je deze telefoon kwijtraakt of de browser iets vergeet: voor late lootjes en wijzigingen ben jij nodig. Houd het bestand voor jezelf.",
    guest:
      "Voor als je deze telefoon kwijtraakt of de browser iets vergeet. Met een reservekopie open je je envelop op elke telefoon.",
    when: "Voor een nieuwe telefoon.",
  },
  changed: {
    left: "Degene die je had, doet niet meer mee. Je hebt dus een nieuw lootje.",
    mended: "De teruggegeven lootjes zijn opnieuw verdeeld, en jij hebt een nieuw.",
    redrawn: "De organisator heeft opnieuw getrokken, dus je hebt een nieuw lootje.",
    returned: "Iemand die afgemeld leek, doet toch mee. Je hebt dus je eerdere lootje terug.",
    was: (name) => `Hiervoor had je ${name}.`,
  },
  withdraw: {
    button: (name) => `Ben je niet ${name}?`,
    when: "Als je op de verkeerde naam hebt getikt.",
    title: (name) => `De naam ${name} teruggeven?`,
    help: (hadCard) =>
      `Daarna kun je je eigen naam kiezen.${hadCard ? " De eigenaar krijgt te zien dat deze telefoon het lootje kon lezen." : ""}`,
    yes: "Ja, geef hem terug",
  },
  handBack: {
    button: "Mijn lootje teruggeven",
    offer: "Ik kan ruilen",
    when: "Om plaats te maken voor een laatkomer, als je nog niets hebt gekocht.",
    title: (name) => `Het lootje van ${name} teruggeven?`,
    help: "Iedereen ziet dan wie je had, en dat kun je niet terugdraaien. Je krijgt een nieuw lootje zodra de organisator deze lootjes opnieuw verdeelt.",
    yes: "Ja, geef het terug",
    over: "Het ruilen is klaar, dus open je envelop. Je kunt weer dezelfde hebben.",
    done: "Je hebt dit lootje teruggegeven. Wacht met kopen tot je een nieuw hebt.",
  },
  mend: {
    title: (newcomers) =>
      newcomers.length > 0 ? `${and(newcomers, 4)} inpassen` : "Een paar lootjes opnieuw",
    help: (volunteers) =>
      `Een paar mensen die nog niets hebben gekocht, geven hun lootje terug.${volunteers.length > 0 ? ` Tot nu toe: ${and(volunteers)}.` : ""}`,
    few: "Met zo weinig mensen zijn sommige lootjes te raden. Nog één ruiler helpt.",
    showing: "Wat het verraadt",
    go: "Verdeel deze lootjes opnieuw",
    ask: "Vraag wie kan ruilen",
    message: (newcomers) =>
      `${newcomers.length > 0 ? `${is(newcomers, "doet", "doen")} ook mee!` : "Iemand heeft een ander lootje nodig."} Nog niets gekocht? Tik op “Ik kan ruilen”.`,
    volunteer: (newcomers) =>
      `${newcomers.length > 0 ? `${is(newcomers, "wil", "willen")} meedoen.` : "Iemand heeft een ander lootje nodig."} Heb jij nog niets gekocht?`,
  },
  drop: {
    button: "Iemand afmelden",
    when: "Voor iemand die nooit reageert.",
    noAnswer: "Reageert iemand nooit? Meld die af",
    who: "Wie?",
    pick: "Kies een naam",
    title: (name) => `${name} afmelden?`,
    help: "Als alle schudders akkoord zijn, krijgt de gever van deze persoon diens lootje. Iedereen kan dat lootje zien. De andere lootjes blijven. Je kunt het niet terugdraaien.",
    yes: "Ja, meld af",
    asked: (others, name) => `${or(others)} zegt dat ${name} niet meer meedoet.`,
    agree: (name) => `Ja, meld ${name} af`,
    begun: (name, dealers) => `${name} is afgemeld zodra ${is(dealers, "akkoord is", "akkoord zijn")}.`,
  },
  revealAll: {
    fold: "Na de cadeaus",
    button: "Alle lootjes onthullen",
    when: "Kijk wie wie had.",
    title: "Alle lootjes onthullen?",
    help: "Als alle schudders akkoord zijn, ziet iedereen wie wie had. Je kunt het niet terugdraaien, dus wacht tot de cadeaus zijn gegeven.",
    yes: "Ja, onthul alles",
    asked: (others) => `${or(others)} zegt dat de cadeaus zijn gegeven.`,
    begun: (dealers) => `Alle lootjes worden onthuld zodra ${is(dealers, "akkoord is", "akkoord zijn")}.`,
  },
  closing: {
    button: "De trekking afsluiten",
    when: "Als alles voorbij is.",
    title: "De trekking voorgoed afsluiten?",
    help: (revealed) =>
      `Deze browser wist zijn deel van het schudden. Gooi ook je reservekopie weg.${revealed ? "" : " Niemand kan dan nog een laat lootje krijgen, en de lootjes zijn niet meer samen te onthullen."}`,
    yes: "Ja, sluit af",
    done: "Je hebt deze trekking afgesloten.",
  },
  nextYear: {
    title: "Tot volgend jaar",
    help: "Bewaar deze trekking als bestand. Volgend jaar heb je dan meteen alle namen, en trekt niemand dezelfde persoon.",
    keep: "Bewaar voor volgend jaar",
    start: "Trek voor volgend jaar",
  },
  organising: {
    title: "Als er iets verandert",
    add: "Iemand toevoegen, of de lijst veranderen",
    addWhen: "Een laatkomer wordt ingepast zonder nieuwe trekking.",
    redrawWhen: "Iedereen krijgt een nieuw lootje.",
  },
  about: { title: "Over deze trekking", save: "Bewaar als bestand", add: "Voeg een bestand toe" },
  notes: {
    title: "Geheime briefjes",
    count: (n) => `${n} nieuw`,
    isNew: "nieuw",
    doubted: "misschien van een oude telefoon",
    you: "Jij",
    with: { santa: "Vragen aan jou", recipient: "Vragen aan degene die je hebt getrokken" },
    them: { santa: "Je gever", recipient: "Degene die je hebt" },
    write: { santa: "Je antwoord", recipient: "Vraag naar een maat of adres" },
    send: { santa: "Stuur het antwoord", recipient: "Stuur zonder mijn naam" },
    cannot: {
      santa: "Nog niets. Als je gever iets vraagt, kun je hier antwoorden.",
      recipient: "Je kunt schrijven zodra die zelf een lootje heeft.",
    },
    unseen: "De ander krijgt geen melding, en ziet het bij het volgende bezoek aan de trekking.",
    onlySanta: "Alleen je gever kan het lezen.",
    hidden: (ring, byLink) =>
      `${ring > 1 ? `De ander ziet niet van wie de vraag komt: het kan elk van ${ring} mensen zijn.` : "Alleen jij kunt dit lootje hebben, dus de ander weet van wie de vraag komt."} ${byLink ? "Alleen het tijdstip kan een hint zijn." : "Wie het bestand van jou krijgt, kan zien dat je een briefje hebt toegevoegd."}`,
  },
};
