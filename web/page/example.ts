// The spot that the page opens on. Its names and numbers are made up.
import type { Values } from "./fields.ts";
import { onChange, set, values } from "./form.ts";

const STACKS = ["Ana 2,450,000", "Ben 1,320,000", "Chloé 760,000", "Dev 310,000", "Eli 160,000"];
const BLINDS = "75,000/150,000";

export const EXAMPLE: Values = {
  stacks: STACKS.join("\n"),
  payouts: "1st $10,000\n2nd $6,500\n3rd $4,000\n4th $2,600\n5th $1,900",
  blinds: BLINDS,
};

/** The example's blinds leave with its players, or they would override a pasted hand's own. */
export function dropExampleBlindsWithItsPlayers(): void {
  const hasPlayers = (): boolean => STACKS.some((line) => values.stacks?.includes(line));
  let hadPlayers = false;
  onChange((changes) => {
    const haveLeft = hadPlayers && !hasPlayers();
    hadPlayers = hasPlayers();
    if (haveLeft && values.blinds === BLINDS && !("blinds" in changes)) set({ blinds: "" });
  });
}
