// Practice on a solved spot. The link holds the seed, so whoever opens it is dealt the same hands.
import type { Preflop } from "../../engine/answers.ts";
import { cards, comboOf, combosOf } from "../cards.ts";
import { button, element, fill, html, remark, type Child } from "../dom.ts";
import { set, values } from "../form.ts";
import { swatch } from "../hand_chart.ts";
import { grouped } from "../numbers.ts";
import { share } from "../share.ts";
import { isAmongBest, worthTable, type Choice, type Stakes } from "./action_panel.ts";
import { actions } from "./view.ts";

type Table = Stakes & Pick<Preflop, "order" | "seats" | "positions" | "big_blinds">;

/** A linear congruential generator, with the constants of Numerical Recipes. */
function randomFrom(seed: string): () => number {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** An index, by these weights. A race of clocks, so that a small change seldom alters it. */
function drawn(weights: number[], random: () => number): number {
  const times = weights.map((weight) => -Math.log(1 - random()) / weight);
  return times.indexOf(Math.min(...times));
}

/** In big blinds. */
function costs({ gain }: Choice, hand: number, { big_blind: bigBlind }: Stakes): number[] {
  const gains = gain.map((chart) => chart[hand]);
  return gains.map((each) => (Math.max(...gains) - each) / bigBlind);
}

/** The hands whose nearest wrong answer costs least teach most. */
function handWeights(choice: Choice, stakes: Stakes): number[] {
  return stakes.hands.map((name, hand) => {
    const wrong = costs(choice, hand, stakes).filter((_, at) => !isAmongBest(choice, hand, at));
    return (combosOf(name) * choice.held[hand] + 1e-9) / (0.1 + Math.min(...wrong, 100)) ** 2;
  });
}

function seatsOf({ order, seats, positions, big_blinds: stacks }: Table, hero: number): Child {
  const seat = (each: number): Child =>
    html(
      "li",
      { "aria-current": each === hero },
      html("b", {}, positions[seats.indexOf(each)]),
      ` ${grouped(stacks[seats.indexOf(each)], 1)}`,
    );
  return html("ol", { class: "table", "aria-label": "Stacks in big blinds" }, order.map(seat));
}

export const practise = (): Child => {
  const start = (scope: string) => (): void => {
    set({ drill: String(Math.floor(Math.random() * 1e6)), drill_scope: scope });
    element("panel").scrollIntoView(); // the buttons are far below where the cards come
  };
  return actions(
    button("Practise this spot", start(""), { class: "primary", id: "practise" }),
    button("Practise this decision", start("one"), { id: "practise-one" }),
  );
};

export function drill(all: Choice[], shown: Choice | undefined, solved: Table): HTMLElement {
  const random = randomFrom(values.drill ?? "");
  const choices =
    values.drill_scope && shown
      ? [shown]
      : all.filter(({ fixed, rough, labels }) => !fixed && !rough && labels.length > 1);
  const score = { hands: 0, right: 0, cost: 0 };
  const tally = html("p", { class: "state", "aria-live": "polite" });
  const round = html("div");

  const deal = (): void => {
    const choice =
      choices[
        drawn(
          choices.map(({ reach }) => reach + 1e-9),
          random,
        )
      ];
    const hand = drawn(handWeights(choice, solved), random);
    const outcome = html("div", { "aria-live": "polite" });
    const answer = (action: number): void => {
      const isRight = isAmongBest(choice, hand, action);
      const cost = isRight ? 0 : costs(choice, hand, solved)[action];
      Object.assign(score, {
        hands: score.hands + 1,
        right: score.right + Number(isRight),
        cost: score.cost + cost,
      });
      buttons.forEach((each) => (each.disabled = true));
      buttons[action].setAttribute("aria-pressed", "true");
      fill(
        tally,
        `${score.right} of ${score.hands} right, ${grouped(score.cost, 2)} big blinds lost`,
      );
      fill(
        outcome,
        html(
          "p",
          { class: isRight ? "message" : "message refusal" },
          html("strong", {}, isRight ? "Right." : `That costs ${grouped(cost, 2)} big blinds.`),
        ),
        actions(button("Next hand", deal, { class: "primary", id: "next-hand" })),
        worthTable(choice, hand, solved),
      );
      element("next-hand").focus({ preventScroll: true });
    };
    const buttons = choice.labels.map((label, action) =>
      button([swatch(choice.labels, action), label], () => answer(action)),
    );
    fill(
      round,
      seatsOf(solved, choice.seat),
      html("h3", {}, choice.title),
      cards(comboOf(solved.hands[hand], random)),
      html("div", { class: "moves", role: "group", "aria-label": "Your move" }, buttons),
      outcome,
    );
  };

  if (choices.length > 0) deal();
  else fill(round, remark("No decision here is solved closely enough to practise."));
  fill(tally, "Close decisions come up most.");
  return html(
    "section",
    { class: "drill", "aria-label": "Practice" },
    tally,
    round,
    actions(
      button("Back to the charts", () => set({ drill: "", drill_scope: "" })),
      button("Share this drill", share),
    ),
  );
}
