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
  files: File[];
  /** Those that its refusal offered. */
  encodings: Choice[];
}

/** The last file, until its box is edited. Another encoding reads it again. */
let opened: Opened | undefined;

const nameOf = ([{ name }, ...more]: File[]): string =>
  more.length > 0 ? `${name}, with ${more.length} more,` : name;

/** Bytes seldom refuse a wrong encoding, so the others stay at hand. */
function readAs({ files, encodings }: Opened, value: string): HTMLElement {
  return html(
    "p",
    { class: "message" },
    html("bdi", {}, nameOf(files)),
    ` was read as ${labelOf({ setting: "encoding", value })}. If its words look wrong, try another.`,
    choiceButtons(encodings.filter((each) => each.value !== value)),
  );
}

async function read(wanted: Opened): Promise<void> {
  const { box, files } = wanted;
  const encoding = values.encoding?.trim();
  const isWanted = (): boolean => opened === wanted && encoding === values.encoding?.trim();
  try {
    const checkSize = (size: number): void => {
      if (size <= MOST_MIB * 2 ** 20) return;
      throw Refusal.of(`${nameOf(files)} is over the page's limit of ${MOST_MIB} MiB`);
    };
    checkSize(files.reduce((size, file) => size + file.size, 0));
    let text = "";
    for (const file of files) {
      // The engine knows several files by these lines, which a zip's come with.
      const one = await decode(file, encoding);
      text += files.length === 1 || one.startsWith("==> ") ? one : `==> ${file.name} <==\n${one}\n`;
      checkSize(text.length);
    }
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

function open(box: Box, files: File[]): void {
  if (files.length === 0) return;
  // The last file's encoding would garble this one in silence.
  opened = undefined;
  if (values.encoding) set({ encoding: "" });
  void read((opened = { box, files, encodings: [] }));
}

/** Those that may hold hands. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return file.size > 0 && /\.(txt|xml|ohh|json|phhs?|log|zip)$/i.test(file.name) ? [file] : [];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

async function takeDrop(event: DragEvent): Promise<void> {
  if (!event.dataTransfer?.types.includes("Files")) return;
  // Left alone, the browser would leave the page for the file.
  event.preventDefault();
  if (event.type !== "drop") return;
  const isOverPrizes = element("payouts").parentElement?.contains(event.target as Node);
  const dropped = [...event.dataTransfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : (file ?? []);
  });
  open(isOverPrizes ? "payouts" : "stacks", (await Promise.all(dropped)).flat());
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
      const picker = html("input", { type: "file", multiple: box === "stacks" });
      picker.onchange = () => open(box, [...(picker.files ?? [])]);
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
