// The sheet that the players sign. Nothing on it is rounded, so that it adds up as it is written.
import type { Deal, Diagnostic, Understood } from "../../engine/answers.ts";
import { html, remark } from "../dom.ts";
import { values } from "../form.ts";
import { message, worded } from "../messages.ts";
import { chips, exactMoney, grouped } from "../numbers.ts";
import { ladderTable, playerTable, skillColumn } from "../tables.ts";

export type ByRule<T> = Record<string, T>;

export const RULES: Record<string, { name: string; gives: string }> = {
  icm: { name: "ICM", gives: "their equity by the Independent Chip Model" },
  saver: { name: "Saver", gives: "last place's prize, and then the rest in proportion to chips" },
  chip: { name: "By chips", gives: "the prizes in proportion to chips" },
  even: { name: "Even", gives: "the same as everyone else" },
  skill: { name: "Skill", gives: "their ICM equity, with each stack multiplied by its skill" },
  agreed: { name: "Agreed", gives: "what the players agreed among themselves" },
  future: { name: "Future", gives: "their equity after future hands of all in or fold" },
};

export function sheet(
  understood: Understood,
  deal: Deal,
  rule: string,
  warnings: Diagnostic[],
): HTMLElement {
  const { chips: stacks, total, prizes, ladder } = deal;
  const amounts: ByRule<number[]> = deal.deals;
  const money = exactMoney(
    [deal.unit, prizes, deal.left_to_play_for, ...amounts[rule]],
    understood.currency,
  );
  const sum = (label: string, amount: number): HTMLElement =>
    html("p", { class: "sum" }, label, html("b", {}, money(amount)));
  const blank = (label: string): HTMLElement => html("p", { class: "blank" }, label);
  const model =
    rule === "future" && [`Future hands: ${deal.future}.`, ...understood.closing].join(" ");
  // The spot's own totals count the prizes of players with no chips, which are not dealt.
  const live = stacks.filter((stack) => stack > 0);
  const inPlay = live.reduce((a, b) => a + b, 0);
  return html(
    "article",
    { class: "sheet" },
    html("h3", {}, "Deal", values.event && [": ", html("bdi", {}, values.event)]),
    remark(`${grouped(live.length)} player${live.length > 1 ? "s" : ""}, ${chips(inPlay)} chips`),
    understood.heading.slice(1).map((line) => remark(worded(line))),
    html("p", {}, `Each player gets ${RULES[rule].gives}. `, model),
    warnings.map(message),
    playerTable("The deal", understood, stacks, [
      rule === "skill" && skillColumn(understood),
      { heading: "Receives", class: "main", cell: (at) => money(amounts[rule][at]) },
      { heading: "Signature", class: "signature", cell: () => "" },
    ]),
    sum("Paid out now", total),
    sum("Left to play for", deal.left_to_play_for),
    sum("Prizes in all", prizes),
    remark(
      rule !== "agreed" && `Amounts are in units of ${money(deal.unit)}. `,
      deal.notes.slice(1).join(" "),
    ),
    html(
      "div",
      { class: "printed pair" },
      ladderTable(ladder, understood.currency),
      html("div", {}, blank("Date and time"), blank("Tournament director")),
    ),
  );
}
