import type { Ladder, Understood } from "../engine/answers.ts";
import { button, fill, html, type Child } from "./dom.ts";
import type { Choices } from "./form.ts";
import { chips, exactMoney, grouped } from "./numbers.ts";

export interface Column<Row> {
  heading: string;
  cell(row: Row): Child;
  /** "main" stands out, "wide" is left out on a phone, and "text" is aligned left. */
  class?: string;
}

export type Columns<Row> = (Column<Row> | false | undefined)[];

const FIRST_ROWS = 30;
const FIRST_OF_MANY = 12;
const MORE_ROWS = 300;

/** The first column heads the rows. A long table grows on request, and whole before it is printed. */
export function table<Row>(
  caption: string,
  rows: Row[],
  wanted: Columns<Row>,
  first = FIRST_ROWS,
): HTMLElement {
  const columns = wanted.filter((column) => !!column);
  const line = (row: Row): HTMLElement =>
    html(
      "tr",
      {},
      columns.map((column, at) =>
        html(
          at > 0 ? "td" : "th",
          { scope: at === 0 && "row", class: column.class },
          column.cell(row),
        ),
      ),
    );
  const body = html("tbody");
  const more = button("", () => grow(MORE_ROWS), { class: "more", whole: () => grow(Infinity) });
  const grow = (count: number): void => {
    const shown = body.rows.length;
    for (const row of rows.slice(shown, shown + count)) body.append(line(row));
    more.hidden = body.rows.length === rows.length;
    fill(more, `Show more of the other ${grouped(rows.length - body.rows.length)}`);
  };
  grow(first);
  const headings = columns.map(({ heading, class: kind }) =>
    html("th", { scope: "col", class: kind }, heading),
  );
  const whole = html(
    "table",
    { "aria-label": caption },
    html("thead", {}, html("tr", {}, headings)),
    body,
  );
  return html("div", {}, html("div", { class: "scroll", tabindex: 0 }, whole), more);
}

addEventListener("beforeprint", () => {
  for (const more of document.querySelectorAll(".sheet .more"))
    more.dispatchEvent(new Event("whole"));
});

export function ladderTable(ladder: Ladder, currency: string, first?: number): HTMLElement {
  const money = exactMoney(
    ladder.map(({ prize }) => prize),
    currency,
  );
  return table(
    "Ladder",
    ladder,
    [
      { heading: "Place", cell: ({ places }) => places },
      { heading: "Prize", cell: ({ prize }) => money(prize) },
    ],
    first,
  );
}

/** Players count from 0 through the whole field, the listed ones first. */
export function playerName({ spot }: Understood, player: number): string {
  if (player < spot.stacks.length) return spot.names?.[player] || `Seat ${player + 1}`;
  return `${spot.others_generated ? "Generated" : "Other"} ${player + 1}`;
}

export const seatChoices = (understood: Understood, seats: number[]): Choices =>
  seats.map((seat) => [String(seat), playerName(understood, seat - 1)]);

/** A row for each of `stacks`: in their order, or from the largest if the list is long. */
export function playerTable(
  caption: string,
  understood: Understood,
  stacks: number[],
  columns: Columns<number>,
  find = "",
): HTMLElement {
  const listed = understood.spot.stacks.length;
  const sought = find.trim().toLowerCase();
  const players = [...stacks.keys()].filter(
    (player) => !sought || playerName(understood, player).toLowerCase().includes(sought),
  );
  if (isLong(understood)) players.sort((a, b) => stacks[b] - stacks[a]);
  const leading: Columns<number> = [
    { heading: "Player", cell: (player) => html("bdi", {}, playerName(understood, player)) },
    { heading: "Chips", cell: (player) => chips(stacks[player]) },
  ];
  return table(
    caption,
    players,
    [...leading, ...columns],
    isLong(understood) ? FIRST_OF_MANY : listed,
  );
}

/** A table of players with so many columns that a phone shows it smaller, and without chips. */
export const dense = (players: HTMLElement): HTMLElement =>
  html("div", { class: "dense" }, players);

export function skillColumn({ spot: { skill } }: Understood): Column<number> | undefined {
  return skill && { heading: "Skill", cell: (player) => `×${skill[player] ?? 1}` };
}

export const isLong = ({ spot }: Understood): boolean => spot.stacks.length > FIRST_ROWS;
