// Copy link.
import { Refusal } from "../engine/engine.ts";
import { element, fill, html } from "./dom.ts";
import { save } from "./link.ts";
import { refusal } from "./messages.ts";

async function address(): Promise<string> {
  if (!(await save())) throw Refusal.of("this spot is too large for a link");
  return location.href;
}

/** Safari takes a write only within the click, so it is handed the text as a promise. */
async function copy(text: Promise<string>): Promise<void> {
  // Firefox has had ClipboardItem only since 2024.
  if (typeof ClipboardItem === "undefined") return navigator.clipboard.writeText(await text);
  const type = "text/plain";
  const blob = text.then((whole) => new Blob([whole], { type }));
  blob.catch(() => undefined); // The caller hears of it from `text`.
  return navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}

export async function share(): Promise<void> {
  const text = address();
  const [saved, copied] = await Promise.allSettled([text, copy(text)]);
  const outcome =
    copied.status === "fulfilled"
      ? "Copied. Whoever has the link sees this spot."
      : "Copy the address: it holds this spot.";
  fill(
    element("notice"),
    saved.status === "rejected" ? refusal(saved.reason) : html("p", { class: "message" }, outcome),
  );
}
