// Runs the engine off the page's thread. Its first message is the compiled module.
import create, { type Exports } from "engine.mjs";

export type Call =
  | { kind: "answer"; command: string; settings: string }
  | { kind: "decode"; name: string; bytes: Uint8Array; encoding: string };

export interface Progress {
  seconds: number;
  secondsLeft: number;
}

/** `crash` says why this worker is of no more use. */
export type Message =
  | { progress: Progress }
  | { piece: unknown }
  | { reply: unknown }
  | { crash: string };

const send = (message: Message): void => postMessage(message);

async function start(module: WebAssembly.Module): Promise<(call: Call) => unknown> {
  const engine = await create({
    locateFile: (name) => name,
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  const progress = engine.addFunction(
    (seconds, secondsLeft) => send({ progress: { seconds, secondsLeft } }),
    "vdd",
  );
  const piece = engine.addFunction(
    (json) => send({ piece: JSON.parse(engine.UTF8ToString(json)) }),
    "vi",
  );
  return (call) => replyTo(call, engine, progress, piece);
}

function replyTo(call: Call, engine: Exports, progress: number, piece: number): unknown {
  const held: number[] = [];
  const pointerTo = (value: string | Uint8Array): number => {
    const bytes = typeof value === "string" ? new TextEncoder().encode(`${value}\0`) : value;
    const pointer = engine._malloc(bytes.length + 1);
    if (pointer === 0) throw new Error("out of memory");
    engine.HEAPU8.set(bytes, pointer);
    held.push(pointer);
    return pointer;
  };
  const reply = (): number => {
    if (call.kind === "answer") {
      return engine._page_answer(
        pointerTo(call.command),
        pointerTo(call.settings),
        progress,
        piece,
      );
    }
    const { name, bytes, encoding } = call;
    return engine._page_decode(
      pointerTo(name),
      pointerTo(bytes),
      bytes.length,
      pointerTo(encoding),
    );
  };
  const json = engine.UTF8ToString(reply());
  held.forEach((pointer) => engine._free(pointer));
  return JSON.parse(json);
}

let started: ReturnType<typeof start> | undefined;

onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Call>): Promise<void> => {
  if (!started) {
    started = start(data);
    return;
  }
  try {
    send({ reply: (await started)(data as Call) });
  } catch (failure) {
    send({ crash: String(failure) });
  }
};
