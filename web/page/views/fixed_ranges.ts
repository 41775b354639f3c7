// The decisions whose ranges the user has fixed. A decision is written as the command takes it.
import type { Decision } from "../../engine/answers.ts";
import { set, values } from "../form.ts";

export const nameOf = ({ seat, all_in }: Decision): string =>
  all_in.length > 0 ? `${seat}:${all_in.join(",")}` : `${seat}`;

/** As the engine's `range` setting. */
export const fixedLines = (): string[] => values.range?.split("\n") ?? [];

/** Ranges by their decisions. */
export const fixedRanges = (): Map<string, string> =>
  new Map(fixedLines().map((line) => line.split(/=(.*)/, 2) as [string, string]));

/** An empty range hands the decision back to the solver. */
export function fix(decision: string, range: string): void {
  const all = fixedRanges();
  if (range) all.set(decision, range);
  else all.delete(decision);
  set({ range: [...all].map((entry) => entry.join("=")).join("\n") });
}
