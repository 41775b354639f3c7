// The page's calls to the engine. Each runs in a worker of its own, so that none waits for another.
import packed from "engine.wasm.gz";
import script from "worker.txt";
import type { Diagnostic, Part } from "./answers.ts";
import type { Call, Message, Progress } from "./worker.ts";

/** The command's options, under the names that the libraries give them. */
export type Settings = Record<string, string | number | boolean | string[] | undefined>;

export interface Answer<Result> {
  result: Result;
  /** Its warnings and notes. */
  said: Diagnostic[];
}

/** Input that the engine, or the page, would not take. */
export class Refusal extends Error {
  readonly said: Diagnostic;

  constructor(said: Diagnostic) {
    super("refused");
    this.said = said;
  }

  /** One of the page's own. */
  static of(...parts: Part[]): Refusal {
    const blank = { code: "", source: "", line: 0, cause: "", setting: "", choices: [] };
    return new Refusal({ kind: "refusal", ...blank, parts });
  }
}

/** Who waits for a call. Once the signal aborts, the call is ended unless another takes it over. */
export interface Waiter {
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
  onPiece?(piece: unknown): void;
}

interface Job {
  reply: Promise<unknown>;
  /** Those so far, for a waiter who comes later. */
  pieces: unknown[];
  waiter?: Waiter;
  end?: () => void;
}

const TAKE_OVER_MS = 100;
const MOST_REMEMBERED = 16;

let compiled: Promise<WebAssembly.Module> | undefined;
let scriptAddress: string | undefined;
const idle: Promise<Worker>[] = [];
const jobs = new Map<string, Job>();

async function compile(): Promise<WebAssembly.Module> {
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

async function newWorker(): Promise<Worker> {
  const module = await (compiled ??= compile());
  // A page opened from a file may start a worker from a Blob, and from nothing else.
  scriptAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(scriptAddress);
  worker.postMessage(module);
  return worker;
}

function start(call: Call): Job {
  const taken = idle.pop() ?? newWorker();
  if (idle.length === 0) idle.push(newWorker());
  const run = (worker: Worker): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const fail = (cause: string): void => {
        worker.terminate();
        reject(new Error(cause));
      };
      job.end = () => fail("cancelled");
      worker.onerror = (event) => fail(event.message);
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ("progress" in data) {
          job.waiter?.onProgress?.(data.progress);
        } else if ("piece" in data) {
          job.pieces.push(data.piece);
          if (!job.waiter?.signal.aborted) job.waiter?.onPiece?.(data.piece);
        } else if ("crash" in data) {
          fail(data.crash);
        } else {
          job.end = undefined;
          idle.push(taken);
          resolve(data.reply);
        }
      };
      worker.postMessage(call);
    });
  const job: Job = { reply: taken.then(run), pieces: [] };
  return job;
}

async function answerOf<Result>(job: Job): Promise<Answer<Result>> {
  const reply = (await job.reply) as Answer<Result> | Diagnostic;
  if ("result" in reply) return reply;
  throw new Refusal(reply);
}

/** Answers a command. Recent answers are remembered, so a view may ask again to draw again. */
export async function ask<Result>(
  command: string,
  settings: Settings,
  waiter: Waiter,
): Promise<Answer<Result>> {
  const { signal } = waiter;
  signal.throwIfAborted();
  const call: Call = { kind: "answer", command, settings: JSON.stringify(settings) };
  const key = command + call.settings;
  const job = jobs.get(key) ?? start(call);
  jobs.delete(key);
  jobs.set(key, job);
  if (jobs.size > MOST_REMEMBERED) jobs.delete([...jobs.keys()][0]);

  job.waiter = waiter;
  job.pieces.forEach((piece) => waiter.onPiece?.(piece));
  job.reply.catch(() => jobs.get(key) === job && jobs.delete(key));
  // A busy worker hears no message, so the only way to stop one is to end it.
  const endIfUnwanted = (): unknown => job.waiter === waiter && job.end?.();
  signal.addEventListener("abort", () => setTimeout(endIfUnwanted, TAKE_OVER_MS));
  try {
    return await answerOf<Result>(job);
  } finally {
    signal.throwIfAborted();
  }
}

/** A file's text, as the command would read it. */
export async function decode(file: File, encoding = ""): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (await answerOf<string>(start({ kind: "decode", name: file.name, bytes, encoding })))
    .result;
}
