// The engine's sentences, in which each setting becomes a way to its control.
import { Refusal } from "../engine/engine.ts";
import { button, html, type Child } from "./dom.ts";
import { FIELDS, type Key } from "./fields.ts";
import { set } from "./form.ts";
import { reveal } from "./groups.ts";

const SETTING = /`([a-z_]+)(?:='?([^`']*)'?)?`/g;

function mention(setting: string, value?: string): Child {
  const control = document.querySelector<HTMLElement>(`[data-key][name="${setting}"]`);
  if (!control) return setting.replaceAll("_", " ");
  const key = control.dataset.key as Key;
  const { label, choices } = FIELDS[key];
  const chosen = choices?.find(([each]) => each === value);
  return chosen
    ? button(`${label} “${chosen[1]}”`, () => set({ [key]: value }), { class: "mention" })
    : button(label, () => reveal(control), { class: "mention" });
}

export function worded(message: string): Child[] {
  const parts: Child[] = [];
  let from = 0;
  for (const { 0: whole, 1: setting, 2: value, index } of message.matchAll(SETTING)) {
    parts.push(message.slice(from, index), mention(setting, value));
    from = index + whole.length;
  }
  return [...parts, message.slice(from)];
}

export const warning = (message: string): HTMLElement =>
  html("p", { class: "message warning" }, html("strong", {}, "Check: "), worded(message));

/** The line of a box that was refused, which selects itself there when pressed. */
function quotedLine({ source, line }: Refusal): Child {
  const box = document.getElementById(source.replaceAll("`", ""));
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

export function refusal(failure: unknown): HTMLElement {
  const content =
    failure instanceof Refusal
      ? [html("strong", {}, "No result: "), worded(failure.message), quotedLine(failure)]
      : [
          html("strong", {}, "The engine stopped: "),
          `${String(failure)}. It needs a browser from 2023 or later, and enough memory.`,
        ];
  return html("p", { class: "message refusal" }, content);
}
