// The spot in the address: "#1." and then the values as JSON, deflated, in base64url. Deflate's
// checksum is what keeps a link that a chat cut short from opening as another spot.
import { Refusal } from "../engine/engine.ts";
import { isKey, type Values } from "./fields.ts";
import { values } from "./form.ts";

const VERSION = "1";
const MOST_CHARACTERS = 1_000_000;
const MOST_BYTES = 32 * 2 ** 20;
const PAUSE_MS = 300;

let timer: number | undefined;

async function fragmentOf(all: Values): Promise<string> {
  const stream = new Blob([JSON.stringify(all)]).stream();
  const packed = await new Response(
    stream.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `#${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpacked(text: string): Promise<unknown> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const withinLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) next.error();
      else next.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  const inflated = stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(withinLimit);
  return new Response(inflated).json();
}

/** Throws a Refusal unless the whole of it is understood. */
export async function valuesIn(fragment: string): Promise<Values> {
  const later = Refusal.of("this link is from a later release of payjump; open it there");
  const [, version, text] = /^#(\d+)\.(.*)/.exec(fragment) ?? [];
  if (version && version !== VERSION) throw later;
  const all = await unpacked(text).catch(() => null);
  const entries = all instanceof Object && !Array.isArray(all) ? Object.entries(all) : undefined;
  if (!entries?.every(([, value]) => typeof value === "string")) {
    throw Refusal.of("this link is damaged or cut short; ask for it again");
  }
  if (!entries.every(([key]) => isKey(key))) throw later;
  return Object.fromEntries(entries);
}

/** Writes the values into the address. Returns false if they are too many for one. */
export async function save(): Promise<boolean> {
  forgetSaving();
  const fragment = await fragmentOf(values);
  const fits = fragment.length <= MOST_CHARACTERS;
  history.replaceState(null, "", fits ? fragment : "#");
  return fits;
}

export function forgetSaving(): void {
  clearTimeout(timer);
}

export function saveSoon(): void {
  forgetSaving();
  timer = setTimeout(save, PAUSE_MS);
}

/** Call it before replacing what the user typed, so that Back brings that back. */
export async function keepForBack(): Promise<void> {
  await save();
  history.pushState(null, "");
}
