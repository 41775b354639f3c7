// What the engine made of the two boxes, for the user to hold against the lobby.
import type { Understood } from "../engine/answers.ts";
import type { Answer } from "../engine/engine.ts";
import { button, element, fill, html, remark, type Child } from "./dom.ts";
import { EXAMPLE } from "./example.ts";
import { set, values } from "./form.ts";
import { warning, worded } from "./messages.ts";
import { moneyFormat } from "./numbers.ts";
import { playerTable, table } from "./tables.ts";

export function ladderTable({ ladder }: Understood): HTMLElement {
  const money = moneyFormat(ladder.map(({ prize }) => prize));
  return table("Ladder", ladder, [
    { heading: "Place", cell: ({ places }) => places },
    { heading: "Prize", cell: ({ prize }) => money(prize) },
  ]);
}

export function showInstead(message: Child): void {
  fill(element("understood"), message);
  element("as-read").hidden = true;
}

export function showUnderstood({ result, warnings }: Answer<Understood>): void {
  const [totals, ...notices] = result.heading;
  fill(
    element("understood"),
    html("p", { class: "totals" }, totals),
    [...notices, ...result.closing].map((line) => remark(worded(line))),
    values.payouts === EXAMPLE.payouts && remark("These prizes are the example's, and made up."),
    [...result.overridden, ...warnings].map(warning),
    result.has_hero &&
      values.view !== "review" &&
      button("Was it played right?", () => set({ view: "review" }), { class: "primary" }),
  );
  element("as-read").hidden = false;
}

/** The whole lists, which can wait until the results have been painted. */
export function showLists(result: Understood): void {
  fill(
    element("lists"),
    html(
      "div",
      { class: "pair" },
      playerTable("As listed", result, result.spot.stacks, []),
      ladderTable(result),
    ),
    result.account.map((line) => remark("Read ", worded(line))),
  );
}
