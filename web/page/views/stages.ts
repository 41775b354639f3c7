import type { Stages } from "../../engine/answers.ts";
import type { Settings } from "../../engine/engine.ts";
import { fill, html, remark, type Child } from "../dom.ts";
import { OWN } from "../fields.ts";
import { fields, settings, settingsOf } from "../form.ts";
import { chips, grouped, moneyFormat, percent } from "../numbers.ts";
import { plot, type Dot, type Point } from "../plot.ts";
import { table } from "../tables.ts";
import { actions, download, resultArea, type EventView } from "./view.ts";

type Stage = Stages["stages"][number];

/** Across, it counts the halvings of the field, so that the last tables have room. */
function figure(event: Stages, title: string, value: (stage: Stage) => number | null): Child {
  const [{ players_left: entrants }] = event.stages;
  const pointOf = (stage: Stage): Point[] => {
    const height = value(stage);
    return height === null ? [] : [[Math.log2(entrants / stage.players_left), height]];
  };
  const points = event.stages.flatMap(pointOf);
  const bubble = event.stages.filter((stage) => stage.players_left === event.paid + 1);
  return (
    points.length > 1 &&
    plot(
      title,
      {
        title: "Players left",
        tick: (at) => (entrants < 2 ** at ? "" : grouped(entrants / 2 ** at)),
      },
      { title, tick: (height, step) => percent(height, step < 0.01 ? 1 : 0) },
      [{ name: "", style: "first", points }],
      bubble.flatMap(pointOf).map((at): Dot => ({ at, style: "second", label: "Bubble" })),
    )
  );
}

function stageTable({ stages, landmarks }: Stages): HTMLElement {
  const money = moneyFormat(stages.map((stage) => stage.average_equity));
  const unless = (value: number | null, text: (value: number) => string): string =>
    value === null ? "n/a" : text(value);
  return table(
    "Stages",
    landmarks.map((row) => stages[row]),
    [
      { heading: "Left", cell: (stage) => grouped(stage.players_left) },
      {
        heading: "Average",
        class: "wide",
        cell: (stage) => chips(Math.round(stage.average_stack)),
      },
      { heading: "Its worth", cell: (stage) => money(stage.average_equity) },
      {
        heading: "Bubble factor",
        class: "wide",
        cell: (stage) => unless(stage.bubble_factor, (it) => grouped(it, 2)),
      },
      {
        heading: "Risk premium",
        class: "main",
        cell: (stage) => unless(stage.risk_premium, (it) => percent(it, 1)),
      },
      { heading: "Late entry", cell: (stage) => money(stage.starting_stack_equity) },
    ],
    Infinity,
  );
}

export function stagesView(): EventView {
  const result = resultArea();
  return {
    content: [fields(...OWN.stages), result],
    needsNoSpot: true,
    ownSettings: ["starting_stack", "entrants"],
    async refresh(task) {
      const asked: Settings = {
        ...settingsOf(...OWN.stages, "prize_pool", "decimal", "prizes_column", "structure"),
        payouts: settings().payouts,
      };
      if (!asked.entrants || !asked.starting_stack) {
        fill(
          result,
          remark(
            "Give the entrants and the starting stack, to follow the event that has these Prizes.",
          ),
        );
        task.shown([]);
        return;
      }
      const { result: event, said } = await task.ask<Stages>("stages", asked);
      // Entries close long before the money.
      const lateEntry = ({
        players_left: left,
        starting_stack_equity: worth,
      }: Stage): number | null => (left > 2 * event.paid ? worth / event.entry_equity - 1 : null);
      fill(
        result,
        html("p", { class: "totals" }, event.heading),
        figure(event, "Risk premium between average stacks", (stage) => stage.risk_premium),
        figure(event, "What a late entry gains", lateEntry),
        stageTable(event),
        remark(`The other stacks are generated, with a spread of ${event.spread}.`),
        actions(
          download("CSV", "stages.csv", "stages", { ...asked, format: "csv" }),
          download("SVG", "stages.svg", "stages", { ...asked, format: "svg" }),
        ),
      );
      task.shown(said);
    },
  };
}
