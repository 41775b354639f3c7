// The spot that the page opens on. Its names and numbers are made up.
import type { Values } from "./fields.ts";
import { onChange, set, values } from "./form.ts";

export const EXAMPLE = {
  stacks: "Ana 2,450,000\nBen 1,320,000\nChloé 760,000\nDev 310,000\nEli 160,000",
  payouts: "1st $10,000\n2nd $6,500\n3rd $4,000\n4th $2,600\n5th $1,900",
  blinds: "75,000/150,000",
} satisfies Values;

const PLAYER = /^(Ana|Ben|Chloé|Dev|Eli) \d/m;

/** What is left of the example goes with its players, or it would pass for the new spot's own. */
export function dropExampleWithItsPlayers(): void {
  let hadPlayers = false;
  onChange((changes) => {
    const hasPlayers = PLAYER.test(values.stacks ?? "");
    const haveLeft = hadPlayers && !hasPlayers;
    hadPlayers = hasPlayers;
    for (const key of haveLeft ? (["payouts", "blinds"] as const) : []) {
      if (values[key] === EXAMPLE[key] && !(key in changes)) set({ [key]: "" });
    }
  });
}
