// Everything that a user can set. The keys are those of a link, so none may change or go.

export interface Field {
  label: string;
  /** The engine's name for it, where that is not the key. */
  setting?: string;
  example?: string;
  hint?: string;
  kind?: "flag" | "number";
  /** By value. The first is the default, and its value is empty. */
  choices?: [value: string, label: string][];
  /** What a button that gives it this value says, where the label and the value would not do. */
  answer?: (value: string) => string | undefined;
}

export const BOXES = ["stacks", "payouts"] as const;
export type Box = (typeof BOXES)[number];

const SCRIPTS = new Map([
  ["windows-1252", "Western"],
  ["windows-1251", "Cyrillic"],
  ["windows-1250", "Central European"],
  ["gbk", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
  ["utf-16le", "UTF-16"],
]);

const HANDS = [1, 2, 3, 4, 5, 6].map((hands): [string, string] => [`${hands}`, `${hands}`]);

const fields = {
  view: { label: "View" },
  stacks: { label: "Stacks" },
  payouts: { label: "Prizes" },

  players_left: { label: "Players left", kind: "number", example: "151" },
  average_stack: { label: "Average stack", example: "60k" },
  total_chips: { label: "Or total chips", example: "9M" },
  entrants: { label: "Entrants", kind: "number", example: "90" },
  starting_stack: {
    label: "Starting stack",
    example: "20k",
    hint: "With the entrants, it gives the chips in play.",
  },
  spread: { label: "Spread", example: "0.6", hint: "How unequal the others are." },
  seats: {
    label: "Table",
    example: "1,4,7",
    hint: "Picks up to ten seats of a longer list, for bubble and preflop.",
  },

  blinds: { label: "Blinds", example: "200/400" },
  button: { label: "Button", hint: "A name or a seat. Without it, the last is the big blind." },
  ante: { label: "Ante from each", kind: "number" },
  big_blind_ante: { label: "Big blind ante", kind: "number" },
  future: {
    label: "Future hands",
    choices: [["", "None"], ...HANDS],
    hint: "At a final table: played all in or fold, before ICM takes over.",
  },
  next_blinds: { label: "Next blinds", example: "300/600" },
  next_level_in: { label: "Hands until then", kind: "number", example: "1" },

  bounties: { label: "Bounties", example: "50", hint: "One for each stack, or one for everyone." },
  progressive: {
    label: "Share left in play",
    example: "0.5",
    hint: "0 in a plain knockout, 0.5 in most progressive ones.",
  },
  others_bounty: { label: "Others' average bounty", kind: "number" },
  mystery_pool: { label: "Left in envelopes", kind: "number", hint: "Of mystery bounties." },
  mystery_from: {
    label: "Envelopes from",
    kind: "number",
    hint: "The players left when they start.",
  },
  no_bounties: { label: "Leave bounties out", kind: "flag" },

  skill: {
    label: "Skill",
    example: "Ana=1.2, 3=0.9",
    hint: "How many times its chips a stack counts for, by name or seat.",
  },

  prize_pool: { label: "Prize pool", kind: "number", hint: "What percentages are shares of." },
  decimal: {
    label: "Decimal mark",
    choices: [
      ["", "As it seems"],
      [".", "Point: 1,234.5"],
      [",", "Comma: 1.234,5"],
    ],
  },
  chips_column: { label: "Chip column", hint: "A heading or a number." },
  names_column: { label: "Name column" },
  prizes_column: { label: "Prize column" },
  skip_lines: {
    label: "Lines left out",
    example: "2,7-9",
    answer: () => "Not a player",
  },
  keep_lines: { label: "Lines kept in", example: "6", answer: () => "A player" },
  tournament: { label: "Tournament", hint: "Its id, in a history of several." },
  hand: { label: "Hand", hint: "Its id or position. A review takes a run, as 170-211." },
  structure: { label: "HRC structure" },
  encoding: {
    label: "File encoding",
    example: "windows-1251",
    hint: "Of the file that was opened last.",
    answer: (name) => SCRIPTS.get(name),
  },

  find: { label: "Find a player" },

  rule: { label: "Split by" },
  leave: {
    label: "Leave to play for",
    example: "1,000 or 10%",
    hint: "For second place too: 1,000/500.",
  },
  /** Each player's, with "/" between. */
  agreed: { label: "What was agreed" },
  unit: { label: "Round to", kind: "number", example: "0.01" },
  event: { label: "Event" },

  stages_spread: { label: "Spread of stacks", setting: "spread", example: "0.6" },
  ladder_entrants: { label: "Entries", setting: "entrants", kind: "number", example: "87" },
  ladder_pool: { label: "Pool", setting: "prize_pool", example: "$8,700" },
  paid: { label: "Places paid", example: "13 or 15%" },
  min_cash: { label: "Minimum cash", kind: "number" },
  first_prize: { label: "First prize", setting: "first", example: "25%" },
  ladder_unit: { label: "In multiples of", setting: "unit", kind: "number", example: "5" },

  measure: { label: "Show" },
  hero: { label: "Hero" },
  villain: { label: "Villain" },
  pot: { label: "Pot, with the bet", kind: "number" },
  call: { label: "To call", kind: "number" },

  first: { label: "Out of position", setting: "between" },
  second: { label: "In position" },
  map_pot: { label: "Pot", setting: "pot", kind: "number", example: "0" },
  step: { label: "Step in chips", kind: "number" },
  chip_unit: {
    label: "Count chips in",
    kind: "number",
    example: "100",
    hint: "So that they fit Pio.",
  },
  flop: { label: "Take the players and the pot from the hand's flop", kind: "flag" },
  units: {
    label: "Equity in",
    choices: [
      ["", "Money"],
      ["chips", "Chips"],
    ],
  },

  /** The decision that is shown, and the one that gets more deals: "5:1,3". */
  decision: { label: "Situation" },
  focus: { label: "Closer look", setting: "decision" },
  /** A line for each fixed decision: "5:1,3=77+". */
  range: { label: "Range" },
  chips: { label: "Play for chips", kind: "flag" },
  accuracy: {
    label: "Accuracy",
    choices: [
      ["", "0.001 bb"],
      ["0.01", "0.01 bb"],
      ["0.0001", "0.0001 bb"],
    ],
    hint: "A finer one takes far longer.",
  },
  line: { label: "Line", example: "CO raises to 2.3bb, BB", hint: "Type one for any other size." },
  open: { label: "Open to", example: "2/2.5", hint: "In big blinds." },
  reraise: { label: "Reraise by", example: "3", hint: "In times the raise." },
  limps: {
    label: "Limps",
    choices: [
      ["", "Small blind"],
      ["none", "Nobody"],
      ["all", "Everyone"],
    ],
  },
  preflop_accuracy: {
    label: "Accuracy",
    setting: "accuracy",
    choices: [
      ["", "0.005 bb"],
      ["0.05", "0.05 bb"],
      ["0.001", "0.001 bb"],
    ],
  },
  /** A drill's seed, and "one" if it keeps to the decision that is shown. */
  drill: { label: "Drill" },
  drill_scope: { label: "Decisions in the drill" },

  review_hero: { label: "Whose play", setting: "hero", hint: "By default, yours." },
  review_range: {
    label: "A known range",
    setting: "range",
    example: "CO=15%",
    hint: "For one hand, in place of the equilibrium's.",
  },
} satisfies Record<string, Field>;

export type Key = keyof typeof fields;
export const FIELDS: Record<Key, Field> = fields;
export const isKey = (name: string): name is Key => Object.hasOwn(FIELDS, name);

/** What is set. A flag that is on is "on". */
export type Values = Partial<Record<Key, string>>;

/** What stays out of the way until it is wanted. */
export const GROUPS: Record<string, Key[]> = {
  Field: [
    "players_left",
    "average_stack",
    "total_chips",
    "entrants",
    "starting_stack",
    "spread",
    "seats",
  ],
  Blinds: ["blinds", "ante", "big_blind_ante", "button", "future", "next_blinds", "next_level_in"],
  Bounties: [
    "bounties",
    "progressive",
    "others_bounty",
    "mystery_pool",
    "mystery_from",
    "no_bounties",
  ],
  Skill: ["skill"],
  Reading: [
    "prize_pool",
    "decimal",
    "chips_column",
    "names_column",
    "prizes_column",
    "skip_lines",
    "keep_lines",
    "tournament",
    "hand",
    "structure",
    "encoding",
  ],
};

export const FUTURE: Key[] = ["future", "next_blinds", "next_level_in"];

/** What each view shows and sends as it is typed. */
export const OWN = {
  deal: ["leave", "unit"],
  payouts: ["ladder_entrants", "ladder_pool", "paid", "min_cash", "first_prize", "ladder_unit"],
  stages: ["entrants", "starting_stack", "stages_spread"],
  call: ["pot", "call"],
  map: ["map_pot", "units", "step", "chip_unit", "flop"],
  pushfold: ["accuracy", "chips"],
  preflop: ["open", "reraise", "limps", "preflop_accuracy", "chips"],
  review: ["review_hero", "review_range", "chips"],
} satisfies Record<string, Key[]>;

/** Those that every command takes, beside the two boxes. */
export const SPOT = Object.values(GROUPS)
  .flat()
  .filter((key) => key !== "seats" && !FUTURE.includes(key));
