// The 13 by 13 chart of hands. A cell is split by how often its hand takes each action.
import { button, fill, html, moveByArrows, type Child } from "./dom.ts";
import { percent } from "./numbers.ts";

export interface Cell {
  name: string;
  /** By action, from the fold. */
  play: number[];
  /** Whether the hand comes to this decision at all. */
  isHeld: boolean;
  /** Shown under the name where there is room. */
  gain: string;
}

const RANKS = 13;

/** The name of an action's colour. Several sizes of raise take turns at two. */
export function lookOf(labels: string[], action: number): string {
  const label = labels[action];
  if (label === "all in") return "all-in";
  if (label.startsWith("raise")) {
    return (action - labels.findIndex((each) => each.startsWith("raise"))) % 2 ? "bigger" : "raise";
  }
  return label === "fold" ? "fold" : "call";
}

export const swatch = (labels: string[], action: number): HTMLElement =>
  html("i", { class: `swatch ${lookOf(labels, action)}` });

/** From the boldest action. */
function gradient(labels: string[], play: number[]): string {
  let end = 0;
  const stops = [...play.keys()].reverse().map((action) => {
    end += play[action];
    return `var(--${lookOf(labels, action)}) 0 ${percent(end, 1)}`;
  });
  return `linear-gradient(90deg, ${stops.join(", ")})`;
}

function inWords(labels: string[], play: number[]): string {
  const taken = [...play.keys()].filter((action) => play[action] >= 0.05).reverse();
  if (taken.length === 1) return labels[taken[0]];
  return taken.map((action) => `${labels[action]} ${percent(play[action], 0)}`).join(", ");
}

export class HandChart {
  readonly #grid = html("div", { class: "hands", role: "group", "aria-label": "Hands" });
  readonly #legend = html("p", { class: "legend" });
  readonly #cells: HTMLButtonElement[];
  readonly content: Child = [this.#grid, this.#legend];

  constructor(onPress: (hand: number) => void, onFocus = onPress) {
    this.#cells = Array.from({ length: RANKS * RANKS }, (_, hand) =>
      button("", () => onPress(hand), {
        tabindex: hand === 0 ? 0 : -1,
        focus: () => onFocus(hand),
      }),
    );
    fill(this.#grid, this.#cells);
    moveByArrows(this.#grid, RANKS);
  }

  paint(labels: string[], cells: Cell[]): void {
    cells.forEach(({ name, play, isHeld, gain }, hand) => {
      const cell = this.#cells[hand];
      cell.className = isHeld ? (play[0] > 0.95 && labels[0] === "fold" ? "out" : "in") : "absent";
      cell.style.background = isHeld ? gradient(labels, play) : "";
      cell.setAttribute("aria-label", `${name} ${gain}: ${inWords(labels, play)}`);
      fill(cell, html("span", {}, name), " ", html("small", {}, gain));
    });
    fill(
      this.#legend,
      labels.map((label, action) => html("span", {}, swatch(labels, action), label)).reverse(),
    );
  }

  choose(chosen: number): void {
    this.#cells.forEach((cell, hand) => cell.setAttribute("aria-current", String(hand === chosen)));
  }
}
