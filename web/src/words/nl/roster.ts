import { dutch } from "../format";
import type { RosterReports, Wording } from "../reports";

const { and, number } = dutch;
const meant = (name: string | null): string => (name ? ` Bedoel je ${name}?` : "");
const ADVICE: Record<string, string> = {
  archive: "Dit is een zip of een ander archief. Pak het eerst uit.",
  picture: "Dit is een afbeelding. Kies het bestand dat je hebt gekregen, of typ de namen.",
  web_page: "Dit is een webpagina. Kies het bestand van de trekking, of een namenlijst.",
  old_office: "Dit soort Office-bestand is niet te lezen. Sla het op als .xlsx of CSV.",
  other_spreadsheet: "Dit soort spreadsheet is niet te lezen. Sla het op als .xlsx of CSV.",
};
const LIMITS: Record<string, string> = { people: "mensen", exclusions: "uitsluitingen", cells: "cellen" };

export const roster: Wording<RosterReports> = {
  empty: () => "Er staan geen namen in. Zet op elke regel één naam.",
  not_a_roster: ({ found }) =>
    ADVICE[found] ??
    "Dit is geen bestand van een trekking en ook geen namenlijst. Kies een ander bestand, of plak de namen.",
  too_large: ({ what, limit }) =>
    `De lijst, of een naam of wens erin, gaat over de grens van ${number(limit)} ${LIMITS[what] ?? "bytes"}. Kort die in.`,
  damaged_workbook: () => "De werkmap is beschadigd. Sla die opnieuw op, als .xlsx of CSV.",
  toml: () => "Er zit een fout in deze TOML-lijst. Verbeter die en probeer het opnieuw.",
  no_name_column: () => "De tabel heeft geen kolom met namen. Zet er de kop “naam” boven.",
  column_twice: ({ first, second }) =>
    `De kolommen “${first}” en “${second}” betekenen hetzelfde. Haal er één weg.`,
  extra_cell: ({ text }) => `“${text}” staat voorbij de laatste kolom. Geef die kolom een kop.`,
  open_quote: () => "Een aanhalingsteken wordt nergens gesloten. Sluit het of haal het weg.",
  broken_cell: ({ text }) => `In een cel staat de fout ${text}. Typ daar de waarde in.`,
  commas: ({ text }) =>
    `“${text}” is op meer manieren te lezen. Zet op elke regel één naam, en verbind huisgenoten met &.`,
  missing_name: () => "Er ontbreekt een naam. Vul die in, of haal weg wat erbij hoort.",
  empty_rule: () => "Na het ! staat geen naam. Schrijf op wie niet getrokken mag worden, of haal het weg.",
  terminal_codes: ({ name }) => `In “${name}” zitten onzichtbare codes. Typ de naam opnieuw.`,
  twice: ({ name }) =>
    `${name} staat al op de lijst. Zijn het twee mensen, zet er dan een achternaam of letter bij.`,
  two_households: ({ name }) => `${name} zit in twee huishoudens. Zet elk huishouden op één regel.`,
  lookalike: ({ name, other }) =>
    `${name} ziet er net zo uit als ${other}. Zet bij één van beiden een achternaam.`,
  unknown_name: ({ name, suggestion }) =>
    `Een regel noemt “${name}”, maar die staat niet tussen deze namen.${meant(suggestion) || " Kijk de spelling na, of tik de regel er straks bij."}`,
  ignored_columns: ({ columns }) =>
    `Niet gebruikt: ${and(columns)}. Regels komen uit de kolommen “huishouden”, “partner”, “niet” en “vorig jaar”.`,
  column_as_household: ({ column }) => `Niemand trekt iemand met dezelfde “${column}”.`,
  ignored_sheet: ({ read, ignored }) => `Het blad “${read}” is gelezen, en “${ignored}” niet.`,
  skipped_line: ({ text }) => `“${text}” is overgeslagen, want dat lijkt geen persoon.`,
  absent_this_year: ({ name, suggestion }) =>
    `“${name}” van vorig jaar staat niet op de lijst, dus die regel vervalt.${meant(suggestion)}`,
  one_seat: ({ name }) =>
    `“${name}” geeft en krijgt als één persoon. Zijn het er twee, verbind de namen dan met &.`,
  odd_name: ({ name }) =>
    `“${name}” geldt in zijn geheel als naam. Haal die weg als dat niet de bedoeling is.`,
  near_name: ({ name, other }) => `${name} geldt als een nieuwe deelnemer, niet als ${other}.`,
  lone_household: ({ name, household }) =>
    `${name} zit alleen in het huishouden “${household}”. Klopt de spelling?`,
  guessed_encoding: () =>
    "Zien namen er vreemd uit? Sla het bestand dan op als UTF-8 en voeg het opnieuw toe.",
  more: ({ count }) => `Er zijn nog ${count} waarschuwingen.`,
};
