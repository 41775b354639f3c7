import type { Diagnostic, Understood } from "../../engine/answers.ts";
import { ask, type Answer, type Settings } from "../../engine/engine.ts";
import { button, element, fill, html, type Child } from "../dom.ts";
import type { Key } from "../fields.ts";
import { refusal } from "../messages.ts";

/** One round of work, for the input as it stands. A change of input ends it, by a throw. */
export interface Task {
  understood: Understood;
  /** `onPiece` gets each piece of a long result as it comes. */
  ask<Result, Piece = never>(
    command: string,
    settings: Settings,
    onPiece?: (piece: Piece) => void,
  ): Promise<Answer<Result>>;
  /** Says that the view's results are now of this input, and shows what was said of them. */
  shown(said: Diagnostic[]): void;
}

/** What has the class "result" is dimmed while it is out of date, and hidden by a refusal. */
interface Shown {
  content: Child;
  /** Settings that it reads in its own way, so that the spot need not stand or fall with them. */
  ownSettings?: Key[];
}

export interface View extends Shown {
  needsNoSpot?: false;
  refresh(task: Task): Promise<void>;
}

/** One about a whole event, which works whatever the stacks are. */
export interface EventView extends Shown {
  needsNoSpot: true;
  refresh(task: Omit<Task, "understood">): Promise<void>;
}

export const resultArea = (): HTMLElement => html("div", { class: "result" });

export const actions = (...buttons: Child[]): HTMLElement =>
  html("div", { class: "actions" }, buttons);

/** A button that saves a command's output as a file. */
export function download(label: string, file: string, command: string, settings: Settings): Child {
  const save = async (): Promise<void> => {
    try {
      const { result } = await ask<string>(command, settings, new AbortController());
      // Without a byte-order mark, Excel takes accented names for Windows-1252.
      const mark = /[^\0-\x7f]/.test(result) ? "\uFEFF" : "";
      const href = URL.createObjectURL(new Blob([mark, result]));
      html("a", { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (failure) {
      fill(element("messages"), refusal(failure));
    }
  };
  return button(`Download ${label}`, save, { id: `download-${file}` });
}
