// The lines of Stacks that the user has said are players, or are not.
import { button, element, fill, html, unseen } from "./dom.ts";
import { FIELDS } from "./fields.ts";
import { onChange, set, values } from "./form.ts";

const KEYS = ["skip_lines", "keep_lines"] as const;

function showSettled(): void {
  const item = (key: (typeof KEYS)[number]): HTMLElement => {
    const lines = values[key] ?? "";
    const said = `${FIELDS[key].answer?.(lines)}: line${/^\d+$/.test(lines) ? "" : "s"} ${lines}`;
    const undo = button(["Undo", unseen(` ${said}`)], () => set({ [key]: "" }));
    return html("li", {}, html("span", {}, said), undo);
  };
  fill(element("settled"), KEYS.filter((key) => values[key]).map(item));
}

export function startSettledLines(): void {
  onChange((changes) => {
    // After an edit, the same number may be another player's line.
    for (const key of "stacks" in changes ? KEYS : []) {
      if (values[key] && !(key in changes)) set({ [key]: "" });
    }
    showSettled();
  });
}
