// What the engine made of the two boxes, for the user to hold against the lobby.
import type { Understood } from "../engine/answers.ts";
import type { Answer } from "../engine/engine.ts";
import { button, element, fill, html, remark, type Child } from "./dom.ts";
import { leftOfExample } from "./example.ts";
import { set, values } from "./form.ts";
import { message, worded } from "./messages.ts";
import { ladderTable, playerTable } from "./tables.ts";

export function showInstead(content: Child): void {
  fill(element("understood"), content);
  element("as-read").hidden = true;
}

export function showUnderstood({ result, said }: Answer<Understood>): void {
  const [totals, ...notices] = result.heading;
  const example = leftOfExample();
  fill(
    element("understood"),
    html("p", { class: "totals" }, worded(totals)),
    notices.map((line) => remark(worded(line))),
    result.closing.map((line) => remark(line)),
    example && remark(example),
    said.map(message),
    result.is_history &&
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
      ladderTable(result.ladder, result.currency),
    ),
    result.account.map(({ parts }) => remark("Read ", worded(parts))),
  );
}
