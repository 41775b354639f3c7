// What the two games of the Preflop view share.
import type { Preflop, PushFold, Understood } from "../../engine/answers.ts";
import type { Answer, Settings } from "../../engine/engine.ts";
import { button, html, remark, type Child } from "../dom.ts";
import { set, values } from "../form.ts";
import { grouped, signed } from "../numbers.ts";
import { playerName, table } from "../tables.ts";
import { practise } from "./drill.ts";
import { actions, download, type Task } from "./view.ts";

export function gameSwitch(): Child {
  const game = (view: string, label: string): Child =>
    button(label, () => set({ view }), {
      id: `game-${view}`,
      "aria-pressed": values.view === view,
    });
  return html(
    "div",
    { class: "switch", role: "group", "aria-label": "The game" },
    game("preflop", "Raises and calls"),
    game("pushfold", "Push/fold"),
  );
}

/**
 * Asks for each of the `rough` settings and for the `whole`, and hands `draw` the finest that has
 * come so far. The first has the cores to itself. It stops if `draw` returns false.
 */
export async function refining<Result>(
  task: Task,
  command: string,
  [first, ...rough]: Settings[],
  whole: Settings,
  draw: (answer: Answer<Result>, isWhole: boolean) => boolean,
): Promise<boolean> {
  const steps = [first, ...rough, whole];
  const ask = async (at: number): Promise<[number, Answer<Result>]> => [
    at,
    await task.ask<Result>(command, steps[at]),
  ];
  const [, soonest] = await ask(0);
  if (!draw(soonest, false)) return false;
  const finer = [...steps.keys()].slice(1).map(ask);
  for (let next = 0; next < finer.length; ) {
    const [at, answer] = await Promise.race(finer.slice(next).reverse());
    next = at;
    if (!draw(answer, at === finer.length)) return false;
  }
  return true;
}

function handValues(understood: Understood, solution: Preflop | PushFold): HTMLElement {
  const { seats, positions, equities, equities_before: before, order, decimals } = solution;
  return table(
    "What the hand is worth",
    order.map((seat) => seats.indexOf(seat)),
    [
      { heading: "Player", cell: (at) => html("bdi", {}, playerName(understood, seats[at] - 1)) },
      { heading: "Position", cell: (at) => positions[at] },
      { heading: "Before", cell: (at) => grouped(before[at], decimals) },
      { heading: "After", cell: (at) => grouped(equities[at], decimals) },
      {
        heading: "Change",
        class: "main",
        cell: (at) => signed(equities[at] - before[at], decimals),
      },
    ],
  );
}

/** What follows the charts, once the solution is whole. */
export const afterCharts = (
  task: Task,
  command: string,
  asked: Settings,
  solution: Preflop | PushFold,
): Child => [
  practise(),
  remark(solution.stakes),
  handValues(task.understood, solution),
  remark(solution.reached),
  actions(download("CSV", `${command}.csv`, command, { ...asked, format: "csv" })),
];
