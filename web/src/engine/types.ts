// What the engine (web/engine) gives and takes. Field names are the library's.

export type Bytes = Uint8Array<ArrayBuffer>;

/** An error, warning or note: `kind` and further fields for wording it, and the library's own English. */
export interface Problem {
  kind: string;
  english: string;
  line?: number | null;
  file?: string;
}

export interface Person {
  name: string;
  not: string[];
  wishes: string;
  key: string | null;
}

export interface Roster {
  people: Person[];
  households: string[][];
  note: string;
}

export interface Choices {
  everybody_deals: boolean;
  one_loop: boolean;
  narrow: boolean;
}

export interface Advice {
  dealers: string[];
  turns: number;
  hand_offs: number;
  outcomes: string | null;
  outcomes_log10: number;
  bytes: number;
  warnings: Problem[];
  notes: Problem[];
}

export type Task = "join" | "shuffle" | "unlock" | "verdict" | "deal" | "pick" | "move";
export type Reached = "shuffling" | "unlocking" | "done";
export type Action = { kind: "turn" | "reveal" | "leave" } | { kind: "wish"; text: string };

export interface Progress {
  done: boolean;
  fingerprint: string | null;
  waiting_for: string[];
  task: Task | null;
  turns: number[];
}

export interface Fault {
  culprit: string | null;
  pinned: boolean;
  cause: "damaged" | "foreign" | "wrong" | "doubled" | "rivals";
  reason: string;
}

export interface DrawOutcome {
  kind: "draw";
  revealed: [string, string][];
  left: string[];
  failed: boolean;
}

export type Outcome =
  | DrawOutcome
  | { kind: "deck"; dealt: number; table: string[]; shown: [string, string[]][] }
  | { kind: "penney"; picks: (string | null)[]; score: [number, number] | null; winner: string | null }
  | { kind: "nim"; position: { heaps: number[] } | null; to_move: string | null; winner: string | null };

/** All that is public of a transcript. */
export interface View {
  id: string;
  people: string[];
  note: string;
  /** With the latest wishes; null for a game, like `advice`. */
  roster: Roster | null;
  advice: Advice | null;
  choices: Choices;
  replaces: { draw: string; reached: Reached; awaited: string[] } | null;
  audit: { fault: Fault | null; progress: Progress; strays: unknown[]; messages: number; outcome: Outcome };
}

/** A seat whose secrets this browser holds. */
export interface Seat {
  draw: string;
  index: number;
  name: string;
  begun: boolean;
  reached: Reached;
}

export interface Standing extends Seat {
  owes?: Task | null;
  problem?: Problem;
}

export interface Opening {
  giver: string;
  recipient: string | null;
  wishes: string | null;
  fingerprint: string;
  instead_of: string[];
  trouble: Problem | null;
}

/** A transcript, with the hashes of the messages that this browser has verified. */
export interface Copy {
  bytes: Bytes;
  checked: Bytes;
}

export interface Sniffed {
  kind: "transcript" | "message" | "backup" | "other";
  draw: string | null;
}
