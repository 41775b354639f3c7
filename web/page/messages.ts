// What the engine says, in its three kinds. Each setting that it names leads to its control.
import type { Choice, Diagnostic, Part } from "../engine/answers.ts";
import { Refusal } from "../engine/engine.ts";
import { isSame, labelOf, offered } from "./choices.ts";
import { button, html, remark, type Child } from "./dom.ts";
import { BOXES, type Box } from "./fields.ts";

/** A setting that has a button of its own below is only named. */
export function worded(parts: Part[], below: Choice[] = []): Child[] {
  return parts.map((part) => {
    if (typeof part === "string") return part;
    const hasButton = below.some((choice) => isSame(choice, part));
    return (!hasButton && offered(part, "mention")) || labelOf(part);
  });
}

/** The box whose text a diagnostic is about, if any. */
export const boxOf = ({ source }: Diagnostic): Box | undefined =>
  BOXES.find((box) => source === `\`${box}\``);

/** The line that was refused, which selects itself in its box when pressed. */
function quotedLine(said: Diagnostic): Child {
  const { line } = said;
  const box = document.getElementById(boxOf(said) ?? "");
  if (!(box instanceof HTMLTextAreaElement) || line === 0) return false;
  const lines = box.value.split("\n", line);
  const text = lines[line - 1] ?? "";
  const end = lines.join("\n").length;
  const select = (): void => {
    box.setSelectionRange(end - text.length, end);
    box.focus();
    box.scrollTop = ((line - 2) / box.value.split("\n").length) * box.scrollHeight;
  };
  return button([html("b", {}, `Line ${line}`), text.slice(0, 200)], select, { class: "line" });
}

export function choiceButtons(choices: Choice[]): Child {
  const buttons = choices.map((choice) => offered(choice, "choice")).filter((each) => !!each);
  return buttons.length > 0 && html("span", { class: "choices" }, buttons);
}

/** It asks for nothing, so it has no box, and its choices are links. */
function note({ parts, choices }: Diagnostic): HTMLElement {
  const isNamed = (choice: Choice): boolean =>
    parts.some((part) => typeof part !== "string" && isSame(part, choice));
  const others = choices.filter((choice) => !isNamed(choice));
  return remark(
    "Note: ",
    worded(parts),
    others.map((choice) => [" ", offered(choice, "mention")]),
  );
}

export function message(said: Diagnostic): HTMLElement {
  if (said.kind === "note") return note(said);
  const isRefusal = said.kind === "refusal";
  return html(
    "p",
    { class: `message ${said.kind}` },
    html("strong", {}, isRefusal ? "No result: " : "Check: "),
    worded(said.parts, said.choices),
    isRefusal && quotedLine(said),
    choiceButtons(said.choices),
  );
}

/** Those of `said` that `shown` does not hold already. */
export function without(said: Diagnostic[], shown: Diagnostic[]): Diagnostic[] {
  const known = new Set(shown.map((each) => JSON.stringify(each)));
  return said.filter((each) => !known.has(JSON.stringify(each)));
}

/** Why there is no result, whatever was thrown. */
export function refusal(failure: unknown): HTMLElement {
  if (failure instanceof Refusal) return message(failure.said);
  return html(
    "p",
    { class: "message refusal" },
    html("strong", {}, "The engine stopped: "),
    `${String(failure)}. It needs a browser from 2023 or later, and enough memory.`,
  );
}
