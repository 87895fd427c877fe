// Every kind of error, warning and note, with the fields that its wording may use.
// A test holds this list against the library's source.

import type { Fault } from "../engine/types";

interface Named {
  name: string;
}
interface Pair {
  giver: string;
  recipient: string;
}
interface Clash {
  givers: string[];
  recipients: string[];
}
interface Near extends Named {
  suggestion: string | null;
}

export type Wording<Kinds> = {
  [K in keyof Kinds]: Kinds[K] extends null ? () => string : (report: Kinds[K]) => string;
};

export interface Remedies {
  drop_exclusion: Pair;
  split_household: { members: string[] };
  fewer_exclusions: { most: number };
  drop_all_rules: null;
  fewer_dealers: null;
  any_way: null;
  any_loops: null;
  narrow: null;
  larger_file: null;
}
export interface Remedy {
  kind: keyof Remedies;
}

export function remedyIn(wording: Wording<Remedies>): (remedy: Remedy) => string {
  return (remedy) => (wording[remedy.kind] as (remedy: unknown) => string)(remedy);
}

export interface RosterReports {
  empty: null;
  not_a_roster: { found: string };
  too_large: { what: string; limit: number };
  damaged_workbook: null;
  toml: null;
  no_name_column: null;
  column_twice: { first: string; second: string };
  extra_cell: { text: string };
  open_quote: null;
  broken_cell: { text: string };
  commas: { text: string };
  missing_name: null;
  empty_rule: null;
  terminal_codes: Named;
  twice: Named;
  two_households: Named;
  lookalike: Named & { other: string };
  unknown_name: Near;
  ignored_columns: { columns: string[] };
  column_as_household: { column: string };
  ignored_sheet: { read: string; ignored: string };
  skipped_line: { text: string };
  absent_this_year: Near;
  one_seat: Named;
  odd_name: Named;
  near_name: Named & { other: string };
  lone_household: Named & { household: string };
  guessed_encoding: null;
  more: { count: number };
}

export interface PlanReports {
  too_few_people: null;
  too_many_people: null;
  dealers_required: { most: number };
  too_few_recipients: Clash & { remedy: Remedy };
  too_few_givers: Clash & { remedy: Remedy };
  no_loop_exists: null;
  no_loop_found: null;
  too_big: { max_bytes: number; remedies: Remedy[] };
  three_people: null;
  no_secret: null;
  fixed_card: Pair;
  two_choices: { giver: string; recipients: string[] };
  can_work_out: { person: string; others: string[] };
  loop_of_two: null;
  dealers_in_one_household: { dealers: string[] };
  piles: { piles: Clash[] };
  narrow_quotas: Pair;
  lopsided_quotas: null;
  high_risk: { risk: number };
  large_file: { bytes: number };
  everybody_needed: null;
  fewer_dealers: { dealers: number; hand_offs: number };
  exact_with_fewer_dealers: { dealers: number };
  quotas: { teams: string[][]; quotas: { from: number; to: number; count: number }[] };
  may_fail: { risk: number };
}

export interface DrawReports {
  unsound: Fault;
  other_draw: null;
  seat_taken: Named;
  other_table: Named;
  bad_store: null;
  not_yet: { waiting_for: string[] };
  stranger: Named;
  limit: null;
  wrong_identity: Named;
  restored: Named;
  lookalikes: { first: string; second: string };
  refused: null;
  all_vetoed: null;
  left_with_self: null;
  left_with_forbidden: null;
  you_left: null;
  // The page's own.
  crashed: null;
  storage: null;
  other_tab: null;
  no_plan: null;
  no_roster: null;
  no_history: null;
  unknown_draw: null;
  file_too_large: Named;
  unreadable: Named;
}
