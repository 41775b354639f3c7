// One decision among any actions: its chart, and what each action is worth to the chosen hand.
import type { PreflopNode } from "../../engine/answers.ts";
import { fill, html, remark, type Child } from "../dom.ts";
import { HandChart, swatch } from "../hand_chart.ts";
import { grouped, percent, signed } from "../numbers.ts";
import { table } from "../tables.ts";

/** What a chart or a drill needs of a decision. Its matrices are by action, and then by hand. */
export type Choice = Pick<
  PreflopNode,
  "title" | "labels" | "play" | "gain" | "held" | "reach" | "best" | "fixed" | "rough" | "seat"
>;

export interface Stakes {
  hands: string[];
  big_blind: number;
  decimals: number;
}

/** Whether no action is clearly better for the hand. */
export const isAmongBest = ({ best }: Choice, hand: number, action: number): boolean =>
  (best[hand] & (1 << action)) !== 0;

export function worthTable(choice: Choice, hand: number, stakes: Stakes): HTMLElement {
  const { labels, play, gain } = choice;
  return table("What each action is worth", [...labels.keys()].reverse(), [
    { heading: "Action", cell: (action) => [swatch(labels, action), labels[action]] },
    { heading: "Played", cell: (action) => percent(play[action][hand], 0) },
    { heading: "Gain", cell: (action) => signed(gain[action][hand], stakes.decimals) },
    {
      heading: "In BB",
      class: "main",
      cell: (action) => signed(gain[action][hand] / stakes.big_blind, 2),
    },
  ]);
}

export class ActionPanel {
  readonly #chart = new HandChart((hand) => this.#choose(hand));
  readonly #verdict = html("div", { "aria-live": "polite" });
  readonly #ranges = html("dl");
  readonly content = html(
    "div",
    { class: "decision" },
    html("div", {}, this.#chart.content),
    html("div", {}, this.#verdict, this.#ranges),
  );

  #shown?: [PreflopNode, Stakes];
  #hand = 0;

  show(node: PreflopNode, stakes: Stakes, hand = this.#hand): void {
    const { labels, play, gain, held, shares, ranges } = node;
    this.#shown = [node, stakes];
    this.#chart.paint(
      labels,
      stakes.hands.map((name, each) => ({
        name,
        play: play.map((chart) => chart[each]),
        isHeld: held[each] > 0,
        gain: signed(Math.max(...gain.slice(1).map((chart) => chart[each])) / stakes.big_blind, 2),
      })),
    );
    const range = (action: number): Child => [
      html("dt", {}, swatch(labels, action), `${labels[action]}: ${percent(shares[action], 1)}`),
      html("dd", { class: "range" }, ranges[action]),
    ];
    fill(this.#ranges, [...labels.keys()].slice(1).reverse().map(range));
    this.#choose(hand);
  }

  #choose(hand: number): void {
    if (!this.#shown) return;
    const [node, stakes] = this.#shown;
    const best = [...node.labels.keys()]
      .filter((action) => isAmongBest(node, hand, action))
      .sort((one, other) => node.gain[other][hand] - node.gain[one][hand])
      .map((action) => node.labels[action]);
    const error = Math.max(...node.gain_error.map((chart) => chart[hand])) / stakes.big_blind;
    this.#hand = hand;
    this.#chart.choose(hand);
    fill(
      this.#verdict,
      html(
        "p",
        { class: "lead" },
        html("b", {}, `${stakes.hands[hand]}: ${best.join(" or ")}`),
        best.length > 1 && ", too close to tell",
      ),
      worthTable(node, hand, stakes),
      remark(
        `Gains are over a ${node.labels[0]}, with a standard error of up to `,
        `${grouped(error, 2)} big blinds.`,
        node.held[hand] === 0 && " This hand does not come here.",
      ),
    );
  }
}
