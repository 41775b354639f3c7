// The engine's JSON, as far as the page reads it. Seats count from 1.

export interface Understood {
  spot: { stacks: number[]; names?: string[]; skill?: number[]; others?: unknown };
  players: number;
  heading: string[];
  closing: string[];
  account: string[];
  overridden: string[];
  has_hero: boolean;
  ladder: { places: string; prize: number }[];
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
    total: number;
    decimals: number;
    objections: Record<string, string[]>;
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
