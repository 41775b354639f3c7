// One decision of a push/fold solution: its chart, one hand's verdict, and the means to fix it.
import type { PushFold } from "../../engine/answers.ts";
import { button, fill, html, remark, type Child } from "../dom.ts";
import { set, values } from "../form.ts";
import { HandChart } from "../hand_chart.ts";
import { grouped, signed } from "../numbers.ts";
import { fix, nameOf } from "./fixed_ranges.ts";
import { resultArea } from "./view.ts";

export const ALL_IN_OR_FOLD = ["fold", "all in"];

export class DecisionPanel {
  readonly #chart = new HandChart(
    (hand) => this.#press(hand),
    (hand) => this.#choose(hand),
  );
  readonly #title = html("h3");
  readonly #verdict = html("p", { class: "lead verdict", "aria-live": "polite" });
  readonly #range = resultArea();
  readonly #editing = html("input", { type: "checkbox", id: "editing" });
  readonly #typed = html("input", {
    type: "text",
    id: "typed-range",
    name: "range",
    placeholder: "e.g. 15% or 77+ AJ+",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });

  readonly content: Child = html(
    "div",
    { class: "decision" },
    html("div", { class: "result" }, this.#title, this.#chart.content),
    html("div", {}, html("div", { class: "result" }, this.#verdict), this.#range, this.#editor()),
  );

  #solution?: PushFold;
  #node = 0;
  #hand = 0;
  /** The range as it is drawn, which runs ahead of the solver while the user edits it. */
  #play: number[] = [];
  #rangeShown?: string;

  show(solution: PushFold, node: number): void {
    const decision = solution.nodes[node];
    const { title, usual_range: range, rough } = decision;
    const name = nameOf(decision);
    [this.#solution, this.#node, this.#play] = [solution, node, [...decision.play]];
    // A later, finer result of the same input must not wipe out what is being typed.
    const fixed = decision.fixed ? decision.range : "";
    if (this.#rangeShown !== name + fixed) this.#typed.value = fixed;
    this.#rangeShown = name + fixed;
    fill(this.#title, title);
    fill(
      this.#range,
      html("p", { class: "range" }, range),
      rough && values.focus !== name && button("Solve it more closely", () => set({ focus: name })),
    );
    this.#paint();
  }

  #editor(): Child {
    const submit = (event: Event): void => {
      event.preventDefault();
      const decision = this.#solution?.nodes[this.#node];
      if (decision) fix(nameOf(decision), this.#typed.value.trim() || decision.range);
    };
    return html(
      "form",
      { submit },
      html(
        "div",
        { class: "field" },
        html("label", { for: this.#typed.id }, "Fix this range"),
        html("div", { class: "joined" }, this.#typed, html("button", {}, "Fix")),
      ),
      html(
        "div",
        { class: "field flag" },
        html("label", { for: this.#editing.id }, "Edit by tapping hands"),
        this.#editing,
      ),
      remark("The other decisions then reply to it."),
    );
  }

  #paint(): void {
    if (!this.#solution) return;
    const { hands, nodes, big_blind: bigBlind } = this.#solution;
    this.#chart.paint(
      ALL_IN_OR_FOLD,
      hands.map((name, hand) => ({
        name,
        play: [1 - this.#play[hand], this.#play[hand]],
        isHeld: true,
        gain: signed(nodes[this.#node].gain[hand] / bigBlind, 2),
      })),
    );
    this.#choose(this.#hand);
  }

  #choose(hand: number): void {
    if (!this.#solution) return;
    const { hands, nodes, decimals, big_blind: bigBlind } = this.#solution;
    const { verdicts, gain: gains, gain_error: errors } = nodes[this.#node];
    const [verdict, gain, error] = [verdicts[hand], gains[hand], errors[hand]];
    this.#hand = hand;
    this.#chart.choose(hand);
    fill(
      this.#verdict,
      html("b", {}, `${hands[hand]}: ${verdict === "close" ? "too close to tell" : verdict}. `),
      `All in ${gain > 0 ? "gains" : "loses"} ${grouped(Math.abs(gain), decimals)}, `,
      `or ${grouped(Math.abs(gain) / bigBlind, 2)} big blinds`,
      error / bigBlind >= 0.005
        ? `, with a standard error of ${grouped(error / bigBlind, 2)}.`
        : ".",
    );
  }

  #press(hand: number): void {
    this.#choose(hand);
    if (!this.#solution || !this.#editing.checked) return;
    const { hands, nodes } = this.#solution;
    const decision = nodes[this.#node];
    if (!decision.fixed) this.#play = this.#play.map(Math.round);
    this.#play[hand] = 1 - Math.round(this.#play[hand]);
    this.#paint();
    const listed = this.#play.flatMap((play, each) => (play > 0 ? `${hands[each]}:${play}` : []));
    fix(nameOf(decision), listed.join(" ") || "none");
  }
}
