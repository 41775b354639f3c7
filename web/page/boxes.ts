// The two boxes of text, and the files that are dropped or opened into them.
import type { Choice } from "../engine/answers.ts";
import { decode, Refusal } from "../engine/engine.ts";
import { labelOf } from "./choices.ts";
import { element, fill, html } from "./dom.ts";
import { BOXES, type Box } from "./fields.ts";
import { onChange, set, tie, values } from "./form.ts";
import { keepForBack } from "./link.ts";
import { boxOf, choiceButtons, refusal } from "./messages.ts";

const MOST_MIB = 16;

interface Opened {
  box: Box;
  file: File;
  /** Those that its refusal offered. */
  encodings: Choice[];
}

/** The last file, until its box is edited. Another encoding reads it again. */
let opened: Opened | undefined;

/** Bytes seldom refuse a wrong encoding, so the others stay at hand. */
function readAs({ file, encodings }: Opened, value: string): HTMLElement {
  return html(
    "p",
    { class: "message" },
    html("bdi", {}, file.name),
    ` was read as ${labelOf({ setting: "encoding", value })}. If its words look wrong, try another.`,
    choiceButtons(encodings.filter((each) => each.value !== value)),
  );
}

async function read(wanted: Opened): Promise<void> {
  const { box, file } = wanted;
  const encoding = values.encoding?.trim();
  const isWanted = (): boolean => opened === wanted && encoding === values.encoding?.trim();
  try {
    if (file.size > MOST_MIB * 2 ** 20) {
      throw Refusal.of(`${file.name} is over the page's limit of ${MOST_MIB} MiB`);
    }
    const text = await decode(file, encoding);
    if (isWanted()) await keepForBack();
    if (!isWanted()) return;
    set({ [box]: text });
    opened = wanted;
    if (encoding) fill(element("notice"), readAs(wanted, encoding));
  } catch (failure) {
    if (!isWanted()) return;
    if (failure instanceof Refusal && !encoding) wanted.encodings = failure.said.choices;
    fill(element("notice"), refusal(failure));
  }
}

function open(box: Box, file: File): void {
  // The last file's encoding would garble this one in silence.
  opened = undefined;
  if (values.encoding) set({ encoding: "" });
  void read((opened = { box, file, encodings: [] }));
}

function takeDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  // Left alone, the browser would leave the page for the file.
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  const isOverPrizes = element("payouts").parentElement?.contains(event.target as Node);
  if (event.type === "drop" && file) open(isOverPrizes ? "payouts" : "stacks", file);
}

/** A phone's keyboard pastes by typing, and Chromium then lays the box out again for every line. */
function insertLinesAtOnce(event: InputEvent): void {
  if (event.inputType !== "insertText" || !event.cancelable || !event.data?.includes("\n")) return;
  event.preventDefault();
  const box = event.target as HTMLTextAreaElement;
  box.setRangeText(event.data, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
}

export function startBoxes(): void {
  for (const box of BOXES) {
    tie(element(box) as HTMLTextAreaElement, box);
    element(box).addEventListener("beforeinput", insertLinesAtOnce);
    element(`open-${box}`).addEventListener("click", () => {
      const picker = html("input", { type: "file" });
      picker.onchange = () => picker.files?.[0] && open(box, picker.files[0]);
      picker.click();
    });
  }
  addEventListener("dragover", takeDrop);
  addEventListener("drop", takeDrop);
  onChange((changes) => {
    if (opened && opened.box in changes) opened = undefined;
    if (opened && "encoding" in changes) void read(opened);
  });
}

/** Marks the box that a refusal is of, if any, and no other. */
export function markRefused(failure?: unknown): void {
  for (const box of BOXES) {
    const isRefused = failure instanceof Refusal && boxOf(failure.said) === box;
    element(box).setAttribute("aria-invalid", String(isRefused));
  }
}
