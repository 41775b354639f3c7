// The one place where the user's input is kept, and the controls that are tied to it.
import type { Settings } from "../engine/engine.ts";
import { fill, html } from "./dom.ts";
import { FIELDS, SPOT, type Key, type Values } from "./fields.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Choices = [value: string, label: string][];

const kept: Values = {};
const listeners: ((changes: Values) => void)[] = [];
let made = 0;

export const values: Readonly<Values> = kept;

export function onChange(listener: (changes: Values) => void): void {
  listeners.push(listener);
}

function show(control: Control, value = ""): void {
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    control.checked = value !== "";
  } else if (control.value !== value) {
    control.value = value;
  }
}

/** An empty value unsets its key. */
export function set(changes: Values): void {
  for (const [key, value] of Object.entries(changes) as [Key, string | undefined][]) {
    if (value) kept[key] = value;
    else delete kept[key];
    for (const control of document.querySelectorAll<Control>(`[data-key="${key}"]`)) {
      show(control, value);
    }
  }
  for (const listener of listeners) listener(changes);
}

export function replaceAll(all: Values): void {
  set({ ...Object.fromEntries(Object.keys(kept).map((key) => [key, ""])), ...all });
}

export function tie(control: Control, key: Key): void {
  control.dataset.key = key;
  control.name = FIELDS[key].setting ?? key;
  show(control, kept[key]);
  control.addEventListener("input", () => {
    const isOff =
      control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
    set({ [key]: isOff ? "" : control.value });
  });
}

/** Fills a field's list. A chosen value that it lacks is added, so that it shows what is in force. */
export function offer(holder: HTMLElement, choices: Choices, chosen: string): void {
  const select = holder.querySelector("select") as HTMLSelectElement;
  const all = choices.some(([value]) => value === chosen)
    ? choices
    : [...choices, [chosen, chosen]];
  // Filling it again would close it under the user's finger.
  const listed = JSON.stringify(all);
  if (select.dataset.listed !== listed) {
    fill(
      select,
      all.map(([value, label]) => html("option", { value }, label)),
    );
    select.dataset.listed = listed;
  }
  select.value = chosen;
}

/** A labelled control. With `choices`, even none, it is a list that offer() can fill. */
export function field(key: Key, choices = FIELDS[key].choices): HTMLElement {
  const { label, example, hint, kind } = FIELDS[key];
  const control = choices
    ? html("select")
    : html("input", {
        type: kind === "flag" ? "checkbox" : "text",
        inputmode: kind === "number" && "decimal",
        placeholder: example && `e.g. ${example}`,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
      });
  const id = `field-${made++}`;
  control.id = id;
  if (hint) control.setAttribute("aria-describedby", `${id}-hint`);
  const holder = html(
    "div",
    { class: kind === "flag" ? "field flag" : "field" },
    html("label", { for: id }, label),
    control,
    hint && html("small", { id: `${id}-hint` }, hint),
  );
  if (choices?.length) offer(holder, choices, kept[key] ?? "");
  tie(control, key);
  return holder;
}

export const fields = (...items: (HTMLElement | Key)[]): HTMLElement =>
  html(
    "div",
    { class: "fields" },
    items.map((item) => (typeof item === "string" ? field(item) : item)),
  );

/** For the engine. */
export function settingsOf(...keys: Key[]): Settings {
  const all: Settings = {};
  for (const key of keys) {
    const value = kept[key]?.trim();
    if (value) all[FIELDS[key].setting ?? key] = FIELDS[key].kind === "flag" || value;
  }
  return all;
}

/** The spot's settings, and those of `more`. */
export function settings(...more: Key[]): Settings {
  // With a line's end, it is read as a pasted table, and never refused for looking like a path.
  const text = (key: Key): string | undefined => (kept[key]?.trim() ? `${kept[key]}\n` : undefined);
  return { stacks: text("stacks"), payouts: text("payouts"), ...settingsOf(...SPOT, ...more) };
}
