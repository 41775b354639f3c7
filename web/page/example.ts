// The spot that the page opens on. Its names and numbers are made up.
import { FIELDS, type Values } from "./fields.ts";
import { onChange, set, values } from "./form.ts";

export const EXAMPLE = {
  stacks: "Ana 2,450,000\nBen 1,320,000\nChloé 760,000\nDev 310,000\nEli 160,000",
  payouts: "1st $10,000\n2nd $6,500\n3rd $4,000\n4th $2,600\n5th $1,900",
  blinds: "75,000/150,000",
} satisfies Values;

const REST = ["payouts", "blinds"] as const;

/** Says what is still the example's, if anything is. */
export function leftOfExample(): string | false {
  const left = REST.filter((key) => values[key] === EXAMPLE[key]);
  const named = left.map((key) => FIELDS[key].label.toLowerCase()).join(" and ");
  return left.length > 0 && `These ${named} are the example's, and made up.`;
}

/** Each line's first word. */
const namesIn = (stacks: string): string => (stacks.match(/^[ \t]*\S+/gm) ?? []).join();

/** With another name, or with every stack changed, it is a spot of the user's own. */
function isExample(stacks = ""): boolean {
  const lines = stacks.split("\n");
  return (
    namesIn(stacks) === namesIn(EXAMPLE.stacks) &&
    EXAMPLE.stacks.split("\n").some((line) => lines.includes(line))
  );
}

/** What is left of the example goes with its players, or it would pass for the new spot's own. */
export function dropExampleWithItsPlayers(): void {
  let hadPlayers = false;
  onChange((changes) => {
    const hasPlayers = isExample(values.stacks);
    const haveLeft = hadPlayers && !hasPlayers;
    hadPlayers = hasPlayers;
    for (const key of haveLeft ? REST : []) {
      if (values[key] === EXAMPLE[key] && !(key in changes)) set({ [key]: "" });
    }
  });
}
