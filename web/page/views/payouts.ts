import type { Payouts } from "../../engine/answers.ts";
import { button, fill, html, remark } from "../dom.ts";
import { OWN } from "../fields.ts";
import { fields, set, settingsOf, values } from "../form.ts";
import { keepForBack } from "../link.ts";
import { exactMoney } from "../numbers.ts";
import { ladderTable } from "../tables.ts";
import { actions, download, resultArea, type EventView } from "./view.ts";

async function useAsPrizes({ ladder, currency }: Payouts): Promise<void> {
  const money = exactMoney(
    ladder.map(({ prize }) => prize),
    currency,
  );
  await keepForBack();
  const lines = ladder.map(({ places, prize }) => `${places}\t${money(prize)}`);
  set({ payouts: ["Place\tPrize", ...lines].join("\n") });
}

export function payoutsView(): EventView {
  const sheet = resultArea();
  return {
    content: [fields(...OWN.payouts, "event"), sheet],
    needsNoSpot: true,
    async refresh(task) {
      const asked = settingsOf(...OWN.payouts);
      if (!asked.entrants || !asked.prize_pool) {
        fill(sheet, remark("Give the entries and the pool, and the ladder follows."));
        task.shown([]);
        return;
      }
      const { result: made, said } = await task.ask<Payouts>("payouts", asked);
      const pool = exactMoney([made.prize_pool], made.currency)(made.prize_pool);
      fill(
        sheet,
        html(
          "article",
          { class: "sheet" },
          html("h3", {}, "Prizes", values.event && [": ", html("bdi", {}, values.event)]),
          remark(made.heading),
          ladderTable(made.ladder, made.currency, Infinity),
          html("p", { class: "sum" }, "Prize pool", html("b", {}, pool)),
        ),
        actions(
          button("Use as the Prizes", () => useAsPrizes(made), {
            class: "primary",
            id: "use-prizes",
          }),
          button("Print", () => print(), { id: "print" }),
          download("CSV", "payouts.csv", "payouts", { ...asked, format: "csv" }),
        ),
      );
      task.shown(said);
    },
  };
}
