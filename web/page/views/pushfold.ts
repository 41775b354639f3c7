import type { Decision, PushFold, Understood } from "../../engine/answers.ts";
import type { Answer } from "../../engine/engine.ts";
import { button, fill, html, unseen, type Child } from "../dom.ts";
import { FUTURE, OWN } from "../fields.ts";
import { field, fields, offer, set, settings, values, type Choices } from "../form.ts";
import { percent } from "../numbers.ts";
import { playerName } from "../tables.ts";
import type { Choice } from "./action_panel.ts";
import { ALL_IN_OR_FOLD, DecisionPanel } from "./decision_panel.ts";
import { drill } from "./drill.ts";
import { fix, fixedLines, fixedRanges, nameOf } from "./fixed_ranges.ts";
import { gameSwitch, afterCharts, refining } from "./solved.ts";
import { resultArea, type Task, type View } from "./view.ts";

/** In big blinds. A run to this takes a small part of the usual time. */
const FIRST_ACCURACY = 0.03;

function seatButtons(understood: Understood, solution: PushFold, acting: number): Child {
  return solution.order.map((seat) => {
    const first = solution.nodes.find((node) => node.seat === seat);
    const label = [
      html("b", {}, solution.positions[solution.seats.indexOf(seat)]),
      " ",
      html("bdi", {}, playerName(understood, seat - 1)),
    ];
    return button(label, () => first && set({ decision: nameOf(first) }), {
      id: `acts-${seat}`,
      disabled: !first,
      "aria-pressed": seat === acting,
    });
  });
}

function situations({ nodes }: PushFold, acting: number): Choices {
  return nodes
    .filter((node) => node.seat === acting)
    .map((node) => [nameOf(node), `${node.situation}: ${percent(node.share, 1)}`]);
}

function asChoice(node: Decision): Choice {
  const { play, gain, verdicts } = node;
  return {
    ...node,
    title: `${node.position} ${node.situation}`,
    labels: ALL_IN_OR_FOLD,
    play: [play.map((chance) => 1 - chance), play],
    gain: [gain.map(() => 0), gain],
    held: play.map(() => 1),
    best: verdicts.map((verdict) => ["", ...ALL_IN_OR_FOLD, "close"].indexOf(verdict)),
  };
}

/** All that the user has imposed on the solver. It shows even when that is refused. */
function impositions(solution?: PushFold): Child {
  const solved = (decision: string): string | undefined =>
    solution?.nodes.find((node) => node.fixed && nameOf(node) === decision)?.range;
  const item = (decision: string, what: string, release: () => void): Child => {
    const node = solution?.nodes.find((each) => nameOf(each) === decision);
    const name = node ? `${node.position} ${node.situation}` : `Seat ${decision}`;
    return html(
      "li",
      {},
      html("span", {}, html("b", {}, name), what),
      button(["Release", unseen(` ${name}`)], release),
    );
  };
  return [
    [...fixedRanges()].map(([decision, range]) =>
      item(decision, ` is fixed at ${solved(decision) ?? range}`, () => fix(decision, "")),
    ),
    values.focus && item(values.focus, " gets more deals", () => set({ focus: "" })),
  ];
}

export function pushFoldView(): View {
  const seats = html("div", { class: "seats", role: "group", "aria-label": "Who acts" });
  const picker = field("decision", []);
  const panel = new DecisionPanel();
  const imposed = html("ul", { class: "imposed" });
  // It keeps its line even when empty, so that the chart never moves under a finger.
  const state = html("p", { class: "result state" });
  const summary = resultArea();
  const decision = html(
    "div",
    {},
    html("div", { class: "result picker" }, seats, picker),
    state,
    panel.content,
  );

  const draw = (task: Task, { result, said }: Answer<PushFold>, rest?: Child): boolean => {
    const isDrill = !!values.drill && !!rest;
    const node = Math.max(
      result.nodes.findIndex((each) => nameOf(each) === values.decision),
      0,
    );
    decision.hidden = result.nodes.length === 0 || isDrill;
    if (!decision.hidden) {
      const acting = result.nodes[node].seat;
      fill(seats, seatButtons(task.understood, result, acting));
      offer(picker, situations(result, acting), nameOf(result.nodes[node]));
      panel.show(result, node);
    }
    const fixed = fixedLines().length;
    fill(
      state,
      !rest && html("mark", {}, "Rough first ranges"),
      fixed > 0 && html("mark", {}, `${fixed} fixed by you, listed below`),
    );
    fill(imposed, impositions(result));
    const choices = isDrill && result.nodes.map(asChoice);
    fill(
      summary,
      result.nodes.length === 0 && html("p", {}, "Nobody has a choice to make."),
      choices ? drill(choices, choices[node], result) : rest,
    );
    task.shown(said);
    return true;
  };

  return {
    content: [
      gameSwitch(),
      decision,
      imposed,
      summary,
      html("h3", {}, "The game"),
      fields("future", ...OWN.pushfold),
    ],
    async refresh(task) {
      fill(imposed, impositions());
      const asked = {
        ...settings(...FUTURE, ...OWN.pushfold, "seats", "focus"),
        range: fixedLines(),
      };
      const rough = { ...asked, accuracy: FIRST_ACCURACY, decision: undefined };
      await refining<PushFold>(task, "pushfold", [rough], asked, (answer, isWhole) =>
        draw(task, answer, isWhole && afterCharts(task, "pushfold", asked, answer.result)),
      );
    },
  };
}
