// The engine's JSON, as far as the page reads it. Seats count from 1.

/** A setting, with the value that is meant, or "" where only the user knows it. */
export interface Choice {
  setting: string;
  value: string;
}

/** A sentence is a list of these: its words, and the settings that it names. */
export type Part = string | Choice;

export interface Diagnostic {
  kind: "refusal" | "warning" | "note";
  code: string;
  /** A file's name, or a setting between backticks. */
  source: string;
  line: number;
  /** The settings that would settle it. */
  choices: Choice[];
  parts: Part[];
}

/** In runs of equal prizes. */
export type Ladder = { places: string; prize: number }[];

export interface Understood {
  spot: { stacks: number[]; names?: string[]; skill?: number[]; others?: unknown };
  players: number;
  /** The totals, and then what is known of the field. */
  heading: Part[][];
  closing: string[];
  account: Diagnostic[];
  has_hero: boolean;
  /** The sign that the prizes came with, if any. */
  currency: string;
  ladder: Ladder;
}

export interface Equity {
  future?: number;
  skill?: number[];
  equities: number[];
  prize_equities?: number[];
  bounty_equities?: number[];
  icm_equities?: number[];
  differences_from_icm?: number[];
  details: { chips: number[]; chip_shares: number[]; prize_shares: number[]; method?: string };
}

export interface Places {
  places: number[][];
  in_the_money: number[];
}

export interface Deal {
  future?: number;
  deals: Record<string, number[]>;
  differences_from_icm: Record<string, number[]>;
  left_to_play_for: number;
  unit: number;
  notes: string[];
  details: {
    chips: number[];
    /** What is paid out now. */
    total: number;
    /** All that the live players can still win, and its places. */
    prizes: number;
    ladder: Ladder;
    decimals: number;
    objections: Record<string, Diagnostic[] | undefined>;
  };
}

export type Matrix = (number | null)[][];

export interface Bubble {
  seats: number[];
  bubble_factors: Matrix;
  break_even: Matrix;
  risk_premiums: Matrix;
  prize_bubble_factors?: Matrix;
}

/** Two players' chips and equities. */
export interface Pair {
  stacks: number[];
  equities: number[];
}

export interface CallPrice {
  needed_by_chips: number;
  needed_by_icm: number | null;
  risk_premium: number | null;
  fold: Pair;
  win: Pair;
  lose: Pair;
}

export interface EquityMap {
  seats: number[];
  points: Pair[];
}

export interface Decision {
  seat: number;
  position: string;
  all_in: number[];
  fixed: boolean;
  share: number;
  range: string;
  play: number[];
  gain: (number | null)[];
  gain_error: (number | null)[];
}

export interface DecisionDetails {
  title: string;
  situation: string;
  usual_range: string;
  rough: boolean;
  verdicts: string[];
}

export interface PushFold {
  seats: number[];
  positions: string[];
  equities: number[];
  equities_before: number[];
  big_blind: number;
  hands: string[];
  nodes: Decision[];
  details: {
    stakes: string;
    reached: string;
    decimals: number;
    order: number[];
    nodes: DecisionDetails[];
  };
}

export interface Review {
  decisions: { hand: number; cards: string; best: string; cost: number }[];
  passed_over: { hand: number; reason: string }[];
  details: {
    decisions: {
      situation: string;
      judgement: string;
      reason: string;
      ranges: DecisionDetails[];
    }[];
  };
}
