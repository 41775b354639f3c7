// A plot that takes any width: everything in it is placed by percentages.
import { html, svg, type Child } from "./dom.ts";

export type Point = [x: number, y: number];

export interface Axis {
  title: string;
  tick(value: number, step: number): string;
}

export interface Line {
  name: string;
  points: Point[];
  /** Each has its own dashes as well as its own colour. */
  style: "first" | "second" | "guide";
}

export interface Dot {
  at: Point;
  style: Line["style"];
  label?: string;
}

const MOST_POINTS = 400;
/** In percent of a phone's plot. */
const LABEL = { width: 18, height: 6 };
const SIDES = [
  { dx: 7, dy: 14 },
  { dx: -7, dy: -7, "text-anchor": "end" },
];

interface Scale {
  ticks: number[];
  step: number;
  /** From 0 to 100. */
  place(value: number): number;
}

function scaleOver(all: number[]): Scale {
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const rough = (most - least || most || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step - 1e-9) - first, 1);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    step,
    place: (value) => (100 * (value / step - first)) / steps,
  };
}

/** Evenly chosen points, with the few at each end, where a knockout makes a jump. */
function thinned(points: Point[]): Point[] {
  const stride = Math.ceil(points.length / MOST_POINTS);
  return points.filter((_, at) => at % stride === 0 || at < 20 || at >= points.length - 20);
}

export function plot(title: string, x: Axis, y: Axis, lines: Line[], dots: Dot[]): HTMLElement {
  const drawn = lines.map((line) => ({ ...line, points: thinned(line.points) }));
  const all = drawn.flatMap(({ points }) => points);
  const [across, up] = [0, 1].map((axis) => scaleOver(all.map((point) => point[axis])));
  const left = (value: number): string => `${across.place(value)}%`;
  const top = (value: number): string => `${100 - up.place(value)}%`;

  const path = ({ points, style }: Line): Child =>
    svg("polyline", {
      class: style,
      points: points.map(([a, b]) => `${across.place(a)},${100 - up.place(b)}`).join(" "),
    });
  // A label goes on the first side that has room for it, or is left out.
  const taken: Point[][] = SIDES.map(() => []);
  const labelAt = ([a, b]: Point, label: string): Child => {
    const [at, height] = [across.place(a), up.place(b)];
    const crowds = (other: Point): boolean =>
      Math.abs(other[0] - at) < LABEL.width && Math.abs(other[1] - height) < LABEL.height;
    const side = (at > 70 ? [1, 0] : [0, 1]).find((each) => !taken[each].some(crowds));
    if (side === undefined) return false;
    taken[side].push([at, height]);
    return svg("text", { class: "label", x: left(a), y: top(b), ...SIDES[side] }, label);
  };
  const dot = ({ at, style, label }: Dot): Child => [
    svg("circle", { class: style, cx: left(at[0]), cy: top(at[1]), r: 4.5 }),
    label && labelAt(at, label),
  ];
  const drawing = svg(
    "svg",
    { role: "img", "aria-label": title },
    up.ticks.map((value) => [
      svg("line", { x2: "100%", y1: top(value), y2: top(value) }),
      svg("text", { x: -6, y: top(value), dy: 4, "text-anchor": "end" }, y.tick(value, up.step)),
    ]),
    across.ticks.map((value) =>
      svg(
        "text",
        { x: left(value), y: "100%", dy: 18, "text-anchor": "middle" },
        x.tick(value, across.step),
      ),
    ),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, drawn.map(path)),
    dots.map(dot),
  );
  const key = ({ name, style }: Line): Child =>
    html(
      "span",
      {},
      svg("svg", { "aria-hidden": true }, svg("polyline", { class: style, points: "0,6 26,6" })),
      html("bdi", {}, name),
    );
  return html(
    "figure",
    { class: "plot" },
    html("figcaption", {}, html("b", {}, y.title), lines.filter(({ name }) => name).map(key)),
    html("div", {}, drawing),
    html("p", {}, x.title),
  );
}
