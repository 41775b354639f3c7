import type { Deal } from "../../engine/answers.ts";
import { button, fill, html, remark } from "../dom.ts";
import { FUTURE } from "../fields.ts";
import { field, fields, offer, settings, values } from "../form.ts";
import { warning } from "../messages.ts";
import { grouped, signed } from "../numbers.ts";
import { dense, playerTable, skillColumn, type Column } from "../tables.ts";
import { ladderTable } from "../understood.ts";
import { actions, download, resultArea, type Task, type View } from "./view.ts";

const RULES: Record<string, { name: string; gives: string }> = {
  icm: { name: "ICM", gives: "their equity by the Independent Chip Model" },
  saver: { name: "Saver", gives: "last place's prize, and then the rest in proportion to chips" },
  chip: { name: "By chips", gives: "the prizes in proportion to chips" },
  even: { name: "Even", gives: "the same as everyone else" },
  skill: { name: "Skill", gives: "their ICM equity, with each stack multiplied by its skill" },
  future: { name: "Future", gives: "their equity after future hands of all in or fold" },
};

function sheet(task: Task, deal: Deal, rule: string, warnings: string[]): HTMLElement {
  const { understood } = task;
  const { chips, total, decimals } = deal.details;
  const sum = (label: string, amount: number): HTMLElement =>
    html("p", { class: "sum" }, label, html("b", {}, grouped(amount, decimals)));
  const blank = (label: string): HTMLElement => html("p", { class: "blank" }, label);
  const model =
    rule === "future" && [`Future hands: ${deal.future}.`, ...understood.closing].join(" ");
  return html(
    "article",
    { class: "sheet" },
    html("h3", {}, "Deal", values.event && [": ", html("bdi", {}, values.event)]),
    understood.heading.map((line) => remark(line)),
    html("p", {}, `Each player gets ${RULES[rule].gives}. `, model),
    warnings.map(warning),
    playerTable("The deal", understood, chips, [
      rule === "skill" && skillColumn(understood),
      { heading: "Receives", class: "main", cell: (at) => grouped(deal.deals[rule][at], decimals) },
      { heading: "Signature", class: "signature", cell: () => "" },
    ]),
    sum("Paid out now", total),
    sum("Left to play for", deal.left_to_play_for),
    remark(
      [`Amounts are in units of ${grouped(deal.unit, decimals)}.`, ...deal.notes.slice(1)].join(
        " ",
      ),
    ),
    html(
      "div",
      { class: "printed pair" },
      ladderTable(understood),
      html("div", {}, blank("Date and time"), blank("Tournament director")),
    ),
  );
}

function comparison({ understood }: Task, deal: Deal): HTMLElement {
  const { chips, decimals } = deal.details;
  const column = ([rule, amounts]: [string, number[]]): Column<number> => ({
    heading: RULES[rule].name,
    cell: (at) => [
      grouped(amounts[at], decimals),
      rule !== "icm" && [
        " ",
        html("small", {}, signed(deal.differences_from_icm[rule][at], decimals)),
      ],
    ],
  });
  return playerTable("Every rule", understood, chips, Object.entries(deal.deals).map(column));
}

export function dealView(): View {
  const rules = field("rule", []);
  const result = resultArea();
  return {
    content: [fields(rules, field("leave"), field("unit"), field("event")), result],
    async refresh(task) {
      const asked = settings(...FUTURE, "leave", "unit");
      const { result: deal, warnings } = await task.ask<Deal>("deal", asked);
      const offered = Object.keys(RULES).filter((each) => each in deal.deals);
      const rule = offered.find((each) => each === values.rule) ?? "icm";
      offer(
        rules,
        offered.map((each) => [each, RULES[each].name]),
        rule,
      );

      // The sheet carries every doubt about the deal that is signed, and none about the others.
      const { objections } = deal.details;
      const ofOthers = offered.flatMap((each) => (each === rule ? [] : objections[each]));
      fill(
        result,
        sheet(
          task,
          deal,
          rule,
          warnings.filter((each) => !ofOthers.includes(each)),
        ),
        actions(
          button("Print to sign", () => print(), { class: "primary", id: "print" }),
          download("CSV", "deal.csv", "deal", { ...asked, format: "csv" }),
        ),
        html("h3", {}, "Every rule, and its difference from ICM"),
        dense(comparison(task, deal)),
        ofOthers.map(warning),
      );
      task.shown([]);
    },
  };
}
