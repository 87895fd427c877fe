// Runs the engine off the page's thread. It only carries bytes and JSON to and from WebAssembly.

import init, * as engine from "../../target/bindings/engine.js";
import { sameBytes } from "../bytes";
import type * as T from "./types";

export interface Request {
  id: number;
  name: keyof Calls;
  args: unknown[];
}
export type Reply =
  { id: number; value: unknown } | { id: number; problem: T.Problem } | { done: number; total: number };
export type Calls = typeof calls;

const reply = (message: Reply): void => postMessage(message);
const parse = (json: string): unknown => JSON.parse(json);
const json = (value: unknown): string => JSON.stringify(value);
const own = (bytes: Uint8Array): T.Bytes => bytes as T.Bytes;

/** The transcript in use stays decoded, since nearly every call is about the same one. */
let current: { bytes: T.Bytes; draw: engine.Draw } | undefined;
/** A turn whose secrets the page is storing. */
let staged: engine.Staged | undefined;

function hold(draw: engine.Draw, bytes: T.Bytes): engine.Draw {
  current?.draw.free();
  current = { bytes, draw };
  return draw;
}

function recall(copy: T.Copy): engine.Draw {
  if (current && sameBytes(current.bytes, copy.bytes)) return current.draw;
  const draw = engine.Draw.read(copy.bytes);
  draw.trust(copy.checked);
  return hold(draw, copy.bytes);
}

function describe(draw: engine.Draw): { view: T.View; copy: T.Copy } {
  const view = parse(draw.view()) as T.View;
  const copy = { bytes: own(draw.bytes()), checked: own(draw.checked()) };
  hold(draw, copy.bytes);
  return { view, copy };
}

const calls = {
  sniff: (file: T.Bytes) => parse(engine.sniff(file)) as T.Sniffed,

  readRoster: (file: T.Bytes) =>
    parse(engine.read_roster(file)) as { roster: T.Roster; warnings: T.Problem[] },
  checkRoster: (roster: T.Roster) =>
    parse(engine.check_roster(json(roster))) as { roster: T.Roster; warnings: T.Problem[] },
  excludeLastYear: (roster: T.Roster, file: T.Bytes) =>
    parse(engine.exclude_last_year(json(roster), file)) as { roster: T.Roster; warnings: T.Problem[] },
  advise: (roster: T.Roster, choices: T.Choices) =>
    parse(engine.advise(json(roster), json(choices))) as T.Advice,
  create: (roster: T.Roster, choices: T.Choices, old: T.Copy | undefined) =>
    describe(
      old ? recall(old).redo(json(roster), json(choices)) : engine.Draw.create(json(roster), json(choices)),
    ),

  merge(first: T.Bytes, others: T.Bytes[], checked: T.Bytes | undefined) {
    const draw = engine.Draw.read(first);
    if (checked) draw.trust(checked);
    const skipped = others.flatMap((other) => parse(draw.merge(other)) as T.Problem[]);
    return { ...describe(draw), skipped };
  },

  /** Trusts nothing that was verified before. */
  audit(first: T.Bytes, others: T.Bytes[]) {
    const draw = engine.Draw.read(first);
    for (const other of others) draw.insert(other);
    return describe(draw);
  },

  seat: (secrets: T.Bytes) => parse(engine.seat(secrets)) as T.Seat,
  standing: (copy: T.Copy, secrets: T.Bytes) => parse(recall(copy).standing(secrets)) as T.Standing,

  /** Gives the secrets to store. The new messages stay in here until `release`. */
  prepare(
    copy: T.Copy,
    name: string,
    secrets: T.Bytes | undefined,
    action: T.Action,
    identity: T.Bytes | undefined,
  ) {
    staged?.free();
    staged = undefined;
    staged = recall(copy).act(name, secrets, json(action), identity);
    return own(staged.secrets());
  },

  release() {
    const turn = staged;
    staged = undefined;
    if (!turn) throw new Error("No turn was prepared.");
    return describe(turn.release());
  },

  open(copy: T.Copy, secrets: T.Bytes) {
    const opened = recall(copy).open(secrets);
    const result = { opening: parse(opened.opening()) as T.Opening, secrets: own(opened.secrets()) };
    opened.free();
    return result;
  },

  messages(copy: T.Copy, seat: number) {
    const draw = recall(copy);
    return draw
      .message_names(seat)
      .map((name) => ({ name, bytes: own(draw.message(name) ?? new Uint8Array()) }));
  },

  backup: (secrets: T.Bytes) => own(engine.backup(secrets)),
  restore: (file: T.Bytes) => own(engine.restore(file)),
  newIdentity: () => own(engine.new_identity()),
  publicKey: (identity: T.Bytes) => engine.public_key(identity),
};

async function compile(packed: string): Promise<void> {
  // A plain loop, since `Uint8Array.from` would hold up every start of the page.
  const letters = atob(packed);
  const zipped = new Uint8Array(letters.length);
  for (let place = 0; place < letters.length; place++) zipped[place] = letters.charCodeAt(place);
  const unzipped = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(unzipped).arrayBuffer() });
}

// The engine calls this by name while it proves and verifies.
Object.assign(globalThis, { reportProgress: (done: number, total: number) => reply({ done, total }) });

async function answer({ id, name, args }: Request): Promise<void> {
  try {
    await ready;
    reply({ id, value: (calls[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    // The engine throws its refusals as JSON; anything else is a fault of the page or the browser.
    const problem =
      typeof error === "string" ? (parse(error) as T.Problem) : { kind: "crashed", english: String(error) };
    reply({ id, problem });
  }
}

let ready: Promise<void> | undefined;
onmessage = ({ data }: MessageEvent<string | Request>) => {
  if (typeof data === "string") ready = compile(data);
  else void answer(data);
};
