// A history's verdicts, as they come from a worker on each core.
import type { Review, Verdict } from "../../engine/answers.ts";
import { Refusal } from "../../engine/engine.ts";
import { cards } from "../cards.ts";
import { button, fill, html, remark, type Child } from "../dom.ts";
import { FUTURE, OWN } from "../fields.ts";
import { fields, set, settings, values } from "../form.ts";
import { keepForBack } from "../link.ts";
import { decimalsFor, grouped } from "../numbers.ts";
import { table } from "../tables.ts";
import { ActionPanel } from "./action_panel.ts";
import { actions, resultArea, type View } from "./view.ts";

const WORKERS = Math.min(navigator.hardwareConcurrency || 2, 8);
const FIRST_OTHERS = 10;

const isMistake = ({ verdict }: Verdict): boolean => verdict === "mistake";
const weight = (each: Verdict): number => (values.chips ? each.cost_big_blinds : each.cost);
const sum = (all: Verdict[]): number => all.reduce((total, each) => total + weight(each), 0);
const amount = (cost: number): string =>
  values.chips ? `${grouped(cost, 2)} BB` : grouped(cost, Math.min(decimalsFor(cost, 2, 2), 4));

/** In the Preflop view, from which Back returns to the review. */
async function explore(each: Verdict): Promise<void> {
  await keepForBack();
  const field = !values.chips && {
    players_left: String(each.players_left),
    total_chips: String(Math.round(each.chips)),
    average_stack: "",
  };
  set({ view: "preflop", hand: String(each.hand), line: each.path, drill: "", ...field });
}

function card(each: Verdict): HTMLElement {
  const { verdict, played, best, position, kind, effective_stack: stack, left } = each;
  const body = html("div");
  // A chart is 169 buttons, so it is made only once it is opened.
  const open = (): void => {
    if (body.hasChildNodes()) return;
    const panel = new ActionPanel();
    panel.show(each.chart, each, each.held);
    fill(
      body,
      html("p", { class: "lead" }, each.judgement),
      remark(each.scene),
      each.assumptions.map((line) => remark(line)),
      panel.content,
      actions(button("Explore this hand", () => explore(each))),
    );
  };
  const summary = html(
    "summary",
    {},
    cards(each.cards),
    html(
      "span",
      {},
      html("b", {}, isMistake(each) ? `${played} → ${best}` : played),
      html("small", {}, `${position} ${kind}, ${grouped(stack, 0)} BB`),
    ),
    html(
      "span",
      {},
      html("b", {}, isMistake(each) ? `−${amount(weight(each))}` : verdict),
      html("small", {}, `Hand ${each.hand}`, left && `, ${left} left`),
    ),
  );
  return html(
    "article",
    { class: `verdict-card ${verdict.split(" ")[0]}` },
    html("details", { toggle: open }, summary, body),
  );
}

function totals(heading: string, all: Verdict[], groupOf: (each: Verdict) => string): Child {
  const rows = [...new Set(all.map(groupOf))].map((name) => {
    const own = all.filter((each) => groupOf(each) === name);
    return { name, count: own.length, mistakes: own.filter(isMistake) };
  });
  rows.sort((a, b) => sum(b.mistakes) - sum(a.mistakes));
  const leaning = (lean: string) => (row: (typeof rows)[number]) =>
    amount(sum(row.mistakes.filter((each) => each.lean === lean)));
  return table(`By ${heading.toLowerCase()}`, rows, [
    { heading, cell: ({ name }) => name },
    { heading: "Mistakes", cell: ({ mistakes, count }) => `${mistakes.length} of ${count}` },
    { heading: "Too tight", class: "wide", cell: leaning("too tight") },
    { heading: "Too loose", class: "wide", cell: leaning("too loose") },
    { heading: "Cost", class: "main", cell: ({ mistakes }) => amount(sum(mistakes)) },
  ]);
}

function passedOver(hands: Review["passed_over"]): Child {
  const count = (reason: string): number => hands.filter((each) => each.reason === reason).length;
  const reasons = [...new Set(hands.map(({ reason }) => reason))];
  return (
    hands.length > 0 && [
      html("h3", {}, "Passed over"),
      table(
        "Passed over",
        reasons.sort((a, b) => count(b) - count(a)),
        [
          { heading: "Why", class: "text", cell: (reason) => reason },
          { heading: "Hands", cell: (reason) => grouped(count(reason)) },
        ],
      ),
    ]
  );
}

export function reviewView(): View {
  const [headline, list, rest] = [html("p", { class: "lead" }), html("div"), html("div")];
  const result = resultArea();
  fill(result, headline, list, rest);
  return {
    content: [result, html("h3", {}, "What to review"), fields("hand", ...OWN.review)],
    // They are as of a history's oldest hand here, and the spot is its newest.
    ownSettings: [
      "players_left",
      "average_stack",
      "total_chips",
      "starting_stack",
      "spread",
      "hand",
    ],
    async refresh(task) {
      if (!task.understood.is_history) {
        throw Refusal.of("to judge your play, drop or paste your hand histories into ", {
          setting: "stacks",
          value: "",
        });
      }
      const judged = new Map<Verdict, HTMLElement>();
      let others = FIRST_OTHERS;
      const more = button("Show every decision", () => draw((others = Infinity)), {
        class: "more",
      });
      const draw = (most = others): void => {
        const all = [...judged.keys()];
        const rank = (each: Verdict): number =>
          isMistake(each) ? 2 : Number(each.verdict.startsWith("depends"));
        all.sort((a, b) => rank(b) - rank(a) || weight(b) - weight(a) || a.hand - b.hand);
        const mistakes = all.filter(isMistake);
        fill(
          headline,
          html("b", {}, `${mistakes.length} mistake${mistakes.length === 1 ? "" : "s"}`),
          ` in ${grouped(all.length)} decision${all.length === 1 ? "" : "s"}`,
          mistakes.length > 0 && `, at a cost of ${amount(sum(mistakes))}`,
        );
        const shown = all.slice(0, all.filter(rank).length + most);
        fill(
          list,
          shown.map((each) => judged.get(each)),
          shown.length < all.length && more,
        );
        fill(
          rest,
          all.length > 1 && [
            html("h3", {}, "Where it went"),
            totals("Decision", all, ({ kind }) => kind),
            totals("Depth", all, ({ depth }) => depth),
          ],
        );
      };
      const take = (each: Verdict): void => {
        judged.set(each, card(each));
        draw();
        task.shown([]);
      };

      const asked = settings(...FUTURE, ...OWN.review);
      const parts = await Promise.all(
        Array.from({ length: WORKERS }, (_, part) =>
          task.ask<Review, Verdict>("review", { ...asked, part: `${part + 1}/${WORKERS}` }, take),
        ),
      );
      draw();
      list.querySelector(".mistake details")?.setAttribute("open", "");
      fill(
        rest,
        [...rest.childNodes],
        passedOver(parts.flatMap((part) => part.result.passed_over)),
      );
      // Each part says the same things, first at a hand of its own.
      const said = parts.flatMap((part) => part.said);
      task.shown(
        said.filter((each, at) => said.findIndex(({ code }) => code === each.code) === at),
      );
    },
  };
}
