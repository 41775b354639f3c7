import type { EquityMap, Pair } from "../../engine/answers.ts";
import { fill, html, remark, type Child } from "../dom.ts";
import { FUTURE, OWN } from "../fields.ts";
import { field, fields, offer, settings, values } from "../form.ts";
import { chips, moneyFormat } from "../numbers.ts";
import { plot, type Dot, type Line } from "../plot.ts";
import { playerName, seatChoices, table } from "../tables.ts";
import { actions, download, resultArea, type View } from "./view.ts";

const STYLES = ["first", "second"] as const;
const MOST_OFFERED = 5000;

const compact = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 4,
});
const tick = (value: number): string => compact.format(value);

/** The plot, and a slider that reads the nearest of the engine's own points off it. */
function explorer(names: string[], points: Pair[], start: number): Child {
  const money = moneyFormat(points.map(({ equities }) => equities[0]));
  const lines = STYLES.map(
    (style, player): Line => ({
      name: names[player],
      style,
      points: points.map(({ stacks, equities }) => [stacks[0], equities[player]]),
    }),
  );
  const [figure, reading] = [html("div"), html("div", { "aria-live": "polite" })];
  const read = (): void => {
    const distance = (point: Pair): number => Math.abs(point.stacks[0] - slider.valueAsNumber);
    const { stacks, equities } = points.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const dots = STYLES.map((style, player): Dot => ({ at: [stacks[0], equities[player]], style }));
    const x = { title: `Chips of ${names[0]} after the hand`, tick };
    fill(
      figure,
      plot("Both equities over every result of the pot", x, { title: "Equity", tick }, lines, dots),
    );
    slider.setAttribute("aria-valuetext", `${chips(stacks[0])} chips`);
    fill(
      reading,
      table(
        "The chosen result",
        [0, 1],
        [
          { heading: "Player", cell: (player) => html("bdi", {}, names[player]) },
          { heading: "Chips", cell: (player) => chips(stacks[player]) },
          { heading: "Equity", class: "main", cell: (player) => money(equities[player]) },
        ],
      ),
    );
  };
  const slider = html("input", {
    type: "range",
    id: "map-point",
    min: points[0].stacks[0],
    max: points.at(-1)?.stacks[0],
    step: "any",
    value: start,
    "aria-label": "Result of the pot",
    input: read,
  });
  read();
  return [figure, slider, reading];
}

export function mapView(): View {
  const pickers = [field("first", []), field("second", [])];
  const result = resultArea();
  return {
    content: [
      fields(...pickers, ...OWN.map),
      remark("The boxes hold the chips behind, and the pot is on top of them."),
      result,
    ],
    async refresh(task) {
      const { understood } = task;
      const between = [values.first ?? "1", values.second ?? "2"];
      const seats = understood.spot.stacks.slice(0, MOST_OFFERED).map((_, at) => at + 1);
      pickers.forEach((picker, at) => {
        picker.hidden = !!values.flop;
        offer(picker, seatChoices(understood, seats), between[at]);
      });
      const asked = {
        ...settings(...FUTURE, ...OWN.map),
        between: values.flop ? undefined : between.join(","),
      };
      const { result: map, said } = await task.ask<EquityMap>("map", asked);
      fill(
        result,
        explorer(
          map.seats.map((seat) => playerName(understood, seat - 1)),
          map.points,
          map.behind[0],
        ),
        map.pot_line && remark(map.pot_line),
        actions(
          download("CSV", "map.csv", "map", { ...asked, format: "csv" }),
          download("for Pio", "map-pio.txt", "map", { ...asked, format: "pio" }),
        ),
      );
      task.shown(said);
    },
  };
}
