// Amounts that the players agreed among themselves. The engine says whether they add up.
import type { Understood } from "../../engine/answers.ts";
import { button, fill, html, type Child } from "../dom.ts";
import { set, values } from "../form.ts";
import { playerName } from "../tables.ts";

const MOST_PLAYERS = 30;

/** Starts from a rule's amounts. */
export const changeAmounts = (amounts: number[]): Child =>
  amounts.length <= MOST_PLAYERS &&
  button("Change the amounts", () => set({ agreed: amounts.join("/"), rule: "agreed" }), {
    id: "change-amounts",
  });

/** A box for each player. It is drawn again only when they change, so that typing goes on. */
export function showAgreement(holder: HTMLElement, understood: Understood): void {
  const amounts = values.agreed?.split("/").slice(0, MOST_PLAYERS) ?? [];
  const names = amounts.map((_, player) => playerName(understood, player));
  const boxes = (): HTMLInputElement[] => [...holder.querySelectorAll("input")];
  const typed = (): string =>
    boxes()
      .map((box) => box.value.replaceAll("/", "") || "0")
      .join("/");
  if (holder.dataset.names === String(names) && typed() === amounts.join("/")) return;
  holder.dataset.names = String(names);
  const box = (name: string, player: number): Child =>
    html(
      "div",
      { class: "field" },
      html("label", { for: `agreed-${player}` }, html("bdi", {}, name)),
      html("input", {
        type: "text",
        id: `agreed-${player}`,
        inputmode: "decimal",
        value: amounts[player],
        input: () => set({ agreed: typed() }),
      }),
    );
  fill(
    holder,
    amounts.length > 0 && [
      html("div", { class: "fields" }, names.map(box)),
      html(
        "p",
        {},
        button("Drop these amounts", () => set({ agreed: "", rule: "" })),
      ),
    ],
  );
}
