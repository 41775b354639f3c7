// A setting that the engine names, as a button: with a value it sets it, and without, it leads there.
import type { Choice } from "../engine/answers.ts";
import { button } from "./dom.ts";
import { FIELDS, type Field, type Key } from "./fields.ts";
import { set, values } from "./form.ts";
import { reveal } from "./groups.ts";

export const isSame = (a: Choice, b: Choice): boolean =>
  a.setting === b.setting && a.value === b.value;

/** Several fields may have one setting. The view's own comes last on the page, and is meant. */
const controlFor = ({ setting }: Choice): HTMLElement | null =>
  [...document.querySelectorAll<HTMLElement>(`[data-key][name="${CSS.escape(setting)}"]`)].pop() ??
  null;

const keyOf = (control: HTMLElement): Key => control.dataset.key as Key;

/** The words that stand for a setting and its value together, where it has any. */
const answerOf = ({ answer, choices }: Field, value: string): string | undefined =>
  answer?.(value) ?? choices?.find(([each]) => each === value)?.[1];

/** As a sentence names it. */
export function labelOf(choice: Choice): string {
  const { setting, value } = choice;
  const control = controlFor(choice);
  const field: Field = control ? FIELDS[keyOf(control)] : { label: setting.replaceAll("_", " ") };
  if (field.kind === "flag" || !value) return field.label;
  const answer = answerOf(field, value);
  return answer ? `“${answer}”` : `${field.label} = ${value}`;
}

/** False if the page has no such setting. A "mention" is a link within a sentence. */
export function offered(choice: Choice, look: "choice" | "mention"): HTMLElement | false {
  const control = controlFor(choice);
  if (!control) return false;
  const key = keyOf(control);
  const field = FIELDS[key];
  const value = field.kind === "flag" && look === "choice" ? "on" : choice.value;
  const askedOf = values.stacks;
  const act = (): void => {
    if (!value) reveal(control);
    // A question stays up while edited text is read, but it is not about that text.
    else if (values.stacks === askedOf) set({ [key]: value });
  };
  const caption = look === "choice" && (value ? answerOf(field, value) : `${field.label}…`);
  return button(caption || labelOf(choice), act, { class: look });
}
