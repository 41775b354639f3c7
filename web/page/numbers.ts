// Numbers as the command writes them, whatever the browser's language: 1,234.56.

const formats = new Map<number, Intl.NumberFormat>();

export function grouped(value: number, decimals = 0): string {
  const digits = Math.min(decimals, 20);
  let format = formats.get(digits);
  if (!format) {
    const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    formats.set(digits, (format = new Intl.NumberFormat("en-US", options)));
  }
  const text = format.format(value);
  return /[1-9]/.test(text) ? text.replace("-", "−") : text.replace("-", "");
}

export function signed(value: number, decimals: number): string {
  const text = grouped(value, decimals);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

export const percent = (share: number, decimals = 2): string =>
  `${grouped(100 * share, decimals)}%`;

export const signedPercent = (share: number, decimals = 2): string =>
  `${signed(100 * share, decimals)}%`;

/** The decimals that show `digits` significant ones of `value`, and at least `least`. */
export function decimalsFor(value: number, digits: number, least = 0): number {
  return value > 0 ? Math.max(least, digits - 1 - Math.floor(Math.log10(value))) : least;
}

export const largest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

export function moneyFormat(column: number[]): (amount: number) => string {
  const decimals = decimalsFor(largest(column), 4, 2);
  return (amount) => grouped(amount, decimals);
}

/** The decimals that it takes to write `value` whole, within a double's fifteen digits. */
function decimalsIn(value: number): number {
  const [digits, power] = value.toExponential(14).split("e");
  return Math.max(0, digits.replace(/0+$/, "").length - "1.".length - Number(power));
}

/** For money that must add up: no amount of `column` is rounded. "$5.50", but "5.50 EUR". */
export function exactMoney(column: number[], currency: string): (amount: number) => string {
  const decimals = largest(column.map(decimalsIn));
  return (amount) => {
    const figures = grouped(amount, decimals === 1 ? 2 : decimals);
    return /\p{L}\.?$/u.test(currency) ? `${figures}\u00A0${currency}` : currency + figures;
  };
}

/** Whole chips, unless the stack is small: the shortest must not look busted. */
export const chips = (stack: number): string =>
  grouped(stack, Number.isInteger(stack) ? 0 : decimalsFor(stack, 3));

export function ordinal(place: number): string {
  return `${place}${["th", "st", "nd", "rd"][place < 4 ? place : 0]}`;
}
