// Raises, calls and limps: a hand is tapped through action by action.
import type { Preflop, PreflopNode } from "../../engine/answers.ts";
import { Refusal, type Answer } from "../../engine/engine.ts";
import { button, fill, html, type Child } from "../dom.ts";
import { OWN } from "../fields.ts";
import { fields, set, settings, values } from "../form.ts";
import { swatch } from "../hand_chart.ts";
import { grouped, percent } from "../numbers.ts";
import { ActionPanel } from "./action_panel.ts";
import { drill } from "./drill.ts";
import { gameSwitch, afterCharts, refining } from "./solved.ts";
import { resultArea, type Task, type View } from "./view.ts";

/** In big blinds. Each run takes several times as long as the one before. */
const ROUGH_ACCURACIES = [1, 0.05];

/** The decisions on the way to one, itself last. */
function wayTo({ nodes }: Preflop, last: PreflopNode): PreflopNode[] {
  const isOnTheWay = ({ line }: PreflopNode): boolean =>
    String(last.line.slice(0, line.length)) === String(line);
  return nodes.filter(isOnTheWay);
}

/** A move as the engine reads it. A seat's number is never taken for a name. */
const moveOf = (node: PreflopNode, action: number): string => `${node.seat} ${node.labels[action]}`;

const actionTo = (node: PreflopNode, later: PreflopNode): number =>
  node.actions.findIndex((action) => action === later.line[node.line.length][1]);

const movesTo = (way: PreflopNode[]): string[] =>
  way.slice(0, -1).map((node, at) => moveOf(node, actionTo(node, way[at + 1])));

/** The decision after a line that was tapped, if the solution has it. */
function nodeAfter({ nodes }: Preflop, line = ""): PreflopNode | undefined {
  let node: PreflopNode | undefined = nodes[0];
  for (const move of line.split(", ").filter(Boolean)) {
    const here: PreflopNode | undefined = node;
    const action: number = here?.labels.findIndex((_, at) => moveOf(here, at) === move) ?? -1;
    const next: string | undefined =
      here && String([...here.line, [here.seat, here.actions[action]]]);
    node = action < 0 ? undefined : nodes.find((each) => String(each.line) === next);
  }
  return node;
}

/** A column for each decision so far, with a button for each of its actions. */
function steps(solution: Preflop, last: PreflopNode): Child {
  const way = wayTo(solution, last);
  const moves = movesTo(way);
  const go =
    (at: number, ...more: string[]) =>
    (): void =>
      set({ line: [...moves.slice(0, at), ...more].join(", ") });
  const step = (node: PreflopNode, at: number): Child => {
    const stack = solution.big_blinds[solution.seats.indexOf(node.seat)];
    const choice = (action: number): Child =>
      button(
        [
          swatch(node.labels, action),
          node.labels[action].replace("raise to ", "to "),
          html("small", {}, percent(node.shares[action], 0)),
        ],
        go(at, moveOf(node, action)),
        {
          id: `move-${at}-${action}`,
          "aria-label": `${node.position}: ${node.labels[action]}`,
          "aria-pressed": moves[at] === moveOf(node, action),
          disabled: node.ends[action],
        },
      );
    return html(
      "li",
      { "aria-current": node === last && "step" },
      button([html("b", {}, node.position), ` ${grouped(stack, 1)}`], go(at), {
        id: `step-${at}`,
        class: "who",
      }),
      [...node.labels.keys()].map(choice),
    );
  };
  return way.map(step);
}

export function preflopView(): View {
  const strip = html("ol", { class: "steps", "aria-label": "The hand so far" });
  const state = html("p", { class: "state" });
  const title = html("h3");
  const panel = new ActionPanel();
  const charts = html("div", { class: "result" }, strip, state, title, panel.content);
  const summary = resultArea();
  /** The line that the engine is given. It stays while the taps keep within its solution. */
  let named: string | undefined;

  const draw = (task: Task, { result, said }: Answer<Preflop>, rest?: Child): boolean => {
    const isNamed = named !== undefined && named === values.line;
    const node = isNamed ? result.nodes[result.decision ?? -1] : nodeAfter(result, values.line);
    if (!node && !isNamed && values.line) return false;
    const isDrill = !!values.drill && !!rest;
    charts.hidden = !node || isDrill;
    if (node) {
      fill(strip, steps(result, node));
      strip.scrollLeft = strip.scrollWidth;
      fill(title, node.title);
      panel.show(node, result);
    }
    fill(
      state,
      !rest && html("mark", {}, values.drill ? "Solving for the drill" : "Rough first ranges"),
      !!rest && node?.rough && html("mark", {}, "A rare decision, so its gains are rough"),
    );
    fill(
      summary,
      !node && html("p", {}, "Nobody has a choice to make there."),
      isDrill ? drill(result.nodes, node, result) : rest,
    );
    task.shown(said);
    return true;
  };

  const solve = (task: Task): Promise<boolean> => {
    const asked = { ...settings(...OWN.preflop, "seats"), line: named };
    const rough = ROUGH_ACCURACIES.filter((each) => each > Number(values.preflop_accuracy ?? 0));
    const first = rough.map((accuracy) => ({ ...asked, accuracy }));
    return refining<Preflop>(task, "preflop", first, asked, (answer, isWhole) =>
      draw(task, answer, isWhole && afterCharts(task, "preflop", asked, answer.result)),
    );
  };

  return {
    content: [
      gameSwitch(),
      charts,
      summary,
      html("h3", {}, "The game"),
      fields("line", ...OWN.preflop),
    ],
    async refresh(task) {
      const isShown = await solve(task).catch((failure: unknown) => {
        if (!(failure instanceof Refusal) || named === values.line) throw failure;
      });
      if (isShown) return;
      named = values.line;
      await solve(task);
    },
  };
}
