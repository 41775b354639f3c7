// Playing cards, in four colours.
import { html, type Child } from "./dom.ts";

const SUITS: Record<string, string> = { s: "♠", h: "♥", d: "♦", c: "♣" };

/** From "Kh7c". */
export const cards = (text: string): Child =>
  html(
    "span",
    { class: "cards", role: "img", "aria-label": text },
    (text.match(/../g) ?? []).map(([rank, suit]) =>
      html("b", { class: `suit-${suit}` }, rank, SUITS[suit]),
    ),
  );

/** Of a hand such as "77", "K7s" or "K7o". */
export const combosOf = (hand: string): number =>
  hand.length === 2 ? 6 : hand[2] === "s" ? 4 : 12;

/** One of those combos, as "Kh7c". */
export function comboOf(hand: string, random: () => number): string {
  const suits = Object.keys(SUITS);
  const first = Math.floor(random() * 4);
  const second = hand[2] === "s" ? first : (first + 1 + Math.floor(random() * 3)) % 4;
  return hand[0] + suits[first] + hand[1] + suits[second];
}
