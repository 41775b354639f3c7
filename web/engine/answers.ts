// The engine's JSON, as the page gets it. Seats count from 1.
import type { Bubble, Diagnostic, EquityMap, Preflop, PushFold, Review, Understood } from "results";

// Each result's type is written by result_types.cpp, from the description in app/report/.
export type * from "results";

/** A setting, with the value that is meant, or "" where only the user knows it. */
export type Choice = Diagnostic["choices"][number];

/** In runs of equal prizes. */
export type Ladder = Understood["ladder"];
export type Matrix = Bubble["bubble_factors"];

/** Two players' chips and equities. */
export type Pair = EquityMap["points"][number];
export type Decision = PushFold["nodes"][number];
export type PreflopNode = Preflop["nodes"][number];
export type Verdict = Review["decisions"][number];
