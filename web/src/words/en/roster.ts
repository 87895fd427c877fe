import { english } from "../format";
import type { RosterReports, Wording } from "../reports";

const { and, number } = english;
const meant = (name: string | null): string => (name ? ` Did you mean ${name}?` : "");
const ADVICE: Record<string, string> = {
  archive: "This is a zip or another archive. Unpack it first.",
  picture: "This is a picture. Pick the file that you were sent, or type the names.",
  web_page: "This is a web page. Pick the file of the draw, or a list of names.",
  old_office: "This kind of Office file cannot be read. Save it as .xlsx or CSV.",
  other_spreadsheet: "This kind of spreadsheet cannot be read. Save it as .xlsx or CSV.",
};
const LIMITS: Record<string, string> = { people: "people", exclusions: "exclusions", cells: "cells" };

export const roster: Wording<RosterReports> = {
  empty: () => "There are no names in it. Write one name on each line.",
  not_a_roster: ({ found }) =>
    ADVICE[found] ??
    "This is neither the file of a draw nor a list of names. Pick another file, or paste the names.",
  too_large: ({ what, limit }) =>
    `The list, or a name or wish in it, passes the limit of ${number(limit)} ${LIMITS[what] ?? "bytes"}. Shorten it.`,
  damaged_workbook: () => "The workbook is damaged. Save it again, as .xlsx or CSV.",
  toml: () => "This TOML roster holds a mistake. Mend it, and try again.",
  no_name_column: () => "The table has no column of names. Put the header “name” above them.",
  column_twice: ({ first, second }) => `The columns “${first}” and “${second}” mean the same. Remove one.`,
  extra_cell: ({ text }) => `“${text}” stands beyond the last column. Give its column a header.`,
  open_quote: () => "A quotation mark opens and never closes. Close or remove it.",
  broken_cell: ({ text }) => `A cell shows the error ${text}. Type its value instead.`,
  commas: ({ text }) =>
    `“${text}” can be read in several ways. Write one name on each line, and join a household with &.`,
  missing_name: () => "A name is missing. Fill it in, or remove what goes with it.",
  empty_rule: () => "No name follows the !. Write who must not be drawn, or remove it.",
  terminal_codes: ({ name }) => `“${name}” holds invisible codes. Type the name again.`,
  twice: ({ name }) =>
    `${name} is on the list already. If these are two people, add a surname or an initial.`,
  two_households: ({ name }) => `${name} is in two households. Put each household on one line.`,
  lookalike: ({ name, other }) => `${name} looks just like ${other}. Add a surname to one of them.`,
  unknown_name: ({ name, suggestion }) =>
    `A rule mentions “${name}”, who is not among these names.${meant(suggestion) || " Check the spelling, or tap the rule in afterwards."}`,
  ignored_columns: ({ columns }) =>
    `Not used: ${and(columns)}. Rules are read from the columns “household”, “partner”, “not” and “last year”.`,
  column_as_household: ({ column }) => `Nobody will draw within their own “${column}”.`,
  ignored_sheet: ({ read, ignored }) => `The sheet “${read}” was read, and “${ignored}” was not.`,
  skipped_line: ({ text }) => `“${text}” was skipped, as it does not seem to be a person.`,
  absent_this_year: ({ name, suggestion }) =>
    `“${name}” from last year is not on the list, so that rule is left out.${meant(suggestion)}`,
  one_seat: ({ name }) => `“${name}” gives and gets as one person. For two people, join their names with &.`,
  odd_name: ({ name }) => `All of “${name}” is taken as somebody's name. Remove it if that is not meant.`,
  near_name: ({ name, other }) => `${name} is taken as a new person, not as ${other}.`,
  lone_household: ({ name, household }) =>
    `${name} is alone in the household “${household}”. Is it spelt like the others'?`,
  guessed_encoding: () => "If any names look wrong, save the file as UTF-8 and add it again.",
  more: ({ count }) => `There are ${count} more warnings.`,
};
