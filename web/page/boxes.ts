// The two boxes of text, and the files that are dropped or opened into them.
import { decode, Refusal } from "../engine/engine.ts";
import { element, fill, html } from "./dom.ts";
import { onChange, set, tie, values } from "./form.ts";
import { keepForBack } from "./link.ts";
import { refusal, warning } from "./messages.ts";

const BOXES = ["stacks", "payouts"] as const;
type Box = (typeof BOXES)[number];

const MOST_MIB = 16;

/** The file that a box still holds unedited, which another encoding reads again. */
const opened = new Map<Box, File>();

async function open(box: Box, file: File): Promise<void> {
  try {
    if (file.size > MOST_MIB * 2 ** 20) {
      throw new Refusal(`${file.name} is over the page's limit of ${MOST_MIB} MiB`);
    }
    const text = await decode(file, values.encoding?.trim());
    await keepForBack();
    set({ [box]: text });
    if (values.encoding)
      fill(element("notice"), warning("the file was read in the `encoding` that is set"));
  } catch (failure) {
    fill(element("notice"), refusal(failure));
  }
  opened.set(box, file);
}

function takeDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  // Left alone, the browser would leave the page for the file.
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  const isOverPrizes = element("payouts").parentElement?.contains(event.target as Node);
  if (event.type === "drop" && file) void open(isOverPrizes ? "payouts" : "stacks", file);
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
    for (const [box, file] of opened) {
      if (box in changes) opened.delete(box);
      else if ("encoding" in changes) void open(box, file);
    }
  });
}

/** Marks the box that a refusal is of, if any, and no other. */
export function markRefused(failure?: unknown): void {
  for (const box of BOXES) {
    const isRefused = failure instanceof Refusal && failure.source === `\`${box}\``;
    element(box).setAttribute("aria-invalid", String(isRefused));
  }
}
