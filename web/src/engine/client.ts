// The page's side of the worker.

import type { PageProblem, Report } from "./types";
import type { Calls, Reply, Request } from "./worker";

/** The bundled text of worker.ts, put in by the build. */
declare const WORKER_SOURCE: string;

/** The library, or the page, refuses something for a reason that people can be told. */
export class Refusal extends Error {
  constructor(readonly problem: Report) {
    super(problem.english);
  }
}

export function refuse(problem: PageProblem | { kind: "bad_store" | "other_draw" | "no_roster" }): never {
  throw new Refusal({ ...problem, english: "" });
}

const waiting = new Map<number, { resolve: (value: unknown) => void; reject: (error: Error) => void }>();
let report: (done: number, total: number) => void = () => undefined;
let worker: Worker | undefined;
let calls = 0;

function start(): Worker {
  const started = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  started.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ("done" in data) {
      report(data.done, data.total);
      return;
    }
    const caller = waiting.get(data.id);
    waiting.delete(data.id);
    if ("problem" in data) caller?.reject(new Refusal(data.problem));
    else caller?.resolve(data.value);
  };
  started.onerror = (event) => {
    for (const caller of waiting.values())
      caller.reject(new Refusal({ kind: "crashed", english: event.message }));
    waiting.clear();
    worker = undefined;
  };
  started.postMessage(document.getElementById("engine")?.textContent);
  return started;
}

/** Compiles the engine while people are still reading. */
export function warmUp(onProgress: (done: number, total: number) => void): void {
  report = onProgress;
  worker ??= start();
}

export function call<K extends keyof Calls>(
  name: K,
  ...args: Parameters<Calls[K]>
): Promise<ReturnType<Calls[K]>> {
  return new Promise((resolve, reject) => {
    const request: Request = { id: calls++, name, args };
    waiting.set(request.id, { resolve: resolve as (value: unknown) => void, reject });
    (worker ??= start()).postMessage(request);
  });
}
