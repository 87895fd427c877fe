import { dutch } from "../format";
import { type PlanReports, remedyIn, type Wording } from "../reports";

const { and, or, size, chance } = dutch;
const can = (names: string[]): string => `${and(names)} ${names.length > 1 ? "kunnen" : "kan"}`;

const remedy = remedyIn({
  drop_exclusion: ({ giver, recipient }) => `laat ${giver} toch ${recipient} mogen trekken`,
  split_household: ({ members }) => `splits het huishouden van ${and(members)}, of voeg mensen toe`,
  fewer_exclusions: ({ most }) =>
    most ? `houd per persoon hoogstens ${most} uitsluitingen over` : "schrap de uitsluitingen",
  drop_all_rules: () => "schrap alle huishoudens en uitsluitingen",
  fewer_dealers: () => "laat minder mensen schudden",
  any_way: () => "laat het plan zelf een aanpak kiezen",
  any_loops: () => "zet “Eén grote kring” uit",
  narrow: () => "zet “Stapels toestaan” aan",
  larger_file: () => "sta op de opdrachtregel een groter bestand toe",
});

export const plan: Wording<PlanReports> = {
  too_few_people: () => "Voor een geheime trekking zijn minstens drie mensen nodig. Voeg namen toe.",
  too_many_people: () => "Dat zijn te veel mensen voor één trekking. Splits de groep.",
  dealers_required: ({ most }) => `Er kunnen hoogstens ${most} mensen schudden. Zet “Iedereen schudt” uit.`,
  too_few_recipients: ({ givers, recipients, remedy: cure }) =>
    `Zo kan het niet: ${can(givers)} ${recipients.length ? `alleen ${or(recipients)}` : "niemand"} trekken. Oplossing: ${remedy(cure)}.`,
  too_few_givers: ({ givers, recipients, remedy: cure }) =>
    `Zo kan het niet: ${can(recipients)} ${givers.length ? `alleen door ${or(givers)}` : "door niemand"} getrokken worden. Oplossing: ${remedy(cure)}.`,
  no_loop_exists: () => "Met deze regels bestaat er geen grote kring. Zet die uit, of schrap een regel.",
  no_loop_found: () =>
    "Er is geen grote kring gevonden die aan deze regels voldoet. Zet die uit, of schrap een regel.",
  too_big: ({ max_bytes, remedies }) =>
    `Het bestand zou groter worden dan ${size(max_bytes)}. Oplossing: ${remedies.map(remedy).join("; of ") || "splits de groep"}.`,
  three_people: () => "Met drie mensen verraadt je eigen lootje wie de andere twee hebben.",
  no_secret: () => "Er is maar één uitslag mogelijk, dus die is niet geheim.",
  fixed_card: ({ giver, recipient }) => `${giver} kan alleen ${recipient} trekken, dus dat is geen geheim.`,
  two_choices: ({ giver, recipients }) =>
    `${giver} kan alleen ${or(recipients)} trekken. Wie de een trekt, weet de ander.`,
  can_work_out: ({ person, others }) => `${person} kan misschien de lootjes van ${and(others)} afleiden.`,
  loop_of_two: () => "In zo'n kleine groep trekken twee mensen elkaar, en dat kunnen ze misschien merken.",
  dealers_in_one_household: ({ dealers }) =>
    `Alle schudders (${and(dealers)}) wonen in één huis. Samen zouden ze de hele trekking kunnen zien of sturen.`,
  piles: ({ piles }) =>
    [
      "De groep is verdeeld in stapels die iedereen kan zien, en de organisator kan ze hebben uitgekozen. Wie trekt uit wie:",
      ...piles.map(({ givers, recipients }) => `${and(givers)}: ${or(recipients)}`),
    ].join("\n"),
  narrow_quotas: ({ giver, recipient }) =>
    `Het plan sluit meer uit dan de regels doen: zo kan ${giver} ${recipient} niet trekken. De organisator kan dat hebben uitgekozen.`,
  lopsided_quotas: () =>
    "De cadeaus zijn scheef over de huishoudens verdeeld, wat raden makkelijker maakt. Vraag om een nieuw plan.",
  high_risk: ({ risk }) => `De kans dat deze trekking mislukt en over moet, is groot: ${chance(risk)}.`,
  large_file: ({ bytes }) =>
    `Het bestand wordt ongeveer ${size(bytes)}, te groot voor de meeste mail. Gebruik een gedeelde map.`,
  everybody_needed: () =>
    "Iedereen is nodig. Laat iemand de beurt liggen, trek dan opnieuw zonder die persoon.",
  fewer_dealers: ({ dealers, hand_offs }) =>
    `Met maar ${dealers} schudders zou het bestand ${hand_offs} keer worden doorgegeven.`,
  exact_with_fewer_dealers: ({ dealers }) =>
    `Met maar ${dealers} schudders zou elke toegestane uitslag even waarschijnlijk zijn.`,
  quotas: ({ teams, quotas }) =>
    [
      "Iedereen kan zien hoeveel cadeaus er van groep naar groep gaan:",
      ...teams.map((members, team) => {
        const shares = quotas
          .filter(({ from }) => from === team)
          .map(({ to, count }) => `${count} aan groep ${to + 1}`);
        return `Groep ${team + 1} (${and(members)}) geeft er ${and(shares)}.`;
      }),
    ].join("\n"),
  may_fail: ({ risk }) => `De kans dat de trekking mislukt en over moet, is hoogstens ${chance(risk)}.`,
};
