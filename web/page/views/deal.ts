import type { Deal, Diagnostic } from "../../engine/answers.ts";
import { button, fill, html } from "../dom.ts";
import { FUTURE, OWN } from "../fields.ts";
import { field, fields, offer, settings, values } from "../form.ts";
import { message, without } from "../messages.ts";
import { grouped, signed } from "../numbers.ts";
import { dense, playerTable, type Column } from "../tables.ts";
import { changeAmounts, showAgreement } from "./agreement.ts";
import { RULES, sheet, type ByRule } from "./deal_sheet.ts";
import { actions, download, resultArea, type Task, type View } from "./view.ts";

function comparison({ understood }: Task, deal: Deal): HTMLElement {
  const { chips, decimals } = deal;
  const fromIcm: ByRule<number[]> = deal.differences_from_icm;
  const column = ([rule, amounts]: [string, number[]]): Column<number> => ({
    heading: RULES[rule].name,
    cell: (at) => [
      grouped(amounts[at], decimals),
      rule !== "icm" && [" ", html("small", {}, signed(fromIcm[rule][at], decimals))],
    ],
  });
  return playerTable("Every rule", understood, chips, Object.entries(deal.deals).map(column));
}

export function dealView(): View {
  const rules = field("rule", []);
  const agreement = html("div");
  const result = resultArea();
  return {
    content: [fields(rules, ...OWN.deal, "event"), agreement, result],
    async refresh(task) {
      showAgreement(agreement, task.understood);
      const asked = settings(...FUTURE, ...OWN.deal, "agreed");
      const { result: deal, said } = await task.ask<Deal>("deal", asked);
      const offered = Object.keys(RULES).filter((each) => each in deal.deals);
      const rule = offered.find((each) => each === values.rule) ?? "icm";
      offer(
        rules,
        offered.map((each) => [each, RULES[each].name]),
        rule,
      );

      // The sheet carries every doubt about the deal that is signed, and none about the others.
      const objections: ByRule<Diagnostic[]> = deal.objections;
      const amounts: ByRule<number[]> = deal.deals;
      const ofOthers = offered.flatMap((each) => (each !== rule && objections[each]) || []);
      const warnings = without(said, ofOthers).filter(({ kind }) => kind === "warning");
      fill(
        result,
        sheet(task.understood, deal, rule, warnings),
        actions(
          button("Print to sign", () => print(), { class: "primary", id: "print" }),
          !values.agreed && changeAmounts(amounts[rule]),
          download("CSV", "deal.csv", "deal", { ...asked, format: "csv" }),
        ),
        html("h3", {}, "Every rule, and its difference from ICM"),
        dense(comparison(task, deal)),
        ofOthers.map(message),
      );
      task.shown(without(said, [...warnings, ...ofOthers]));
    },
  };
}
