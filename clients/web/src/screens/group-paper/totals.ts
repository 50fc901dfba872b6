// Totals as they are typed. A phone's number pad may have no minus, so a button sets the sign.

const MINUS = /^\s*[-−–－]/;

export const isNegative = (typed: string) => MINUS.test(typed);

export const withOtherSign = (typed: string) => isNegative(typed) ? typed.replace(MINUS, "") : `-${typed.trim()}`;

/** Nothing, unless it is a whole number of up to four digits. */
export function totalOf(typed: string): number | undefined {
  const digits = typed.normalize("NFKC").replace(MINUS, "").trim();
  if (!/^\d{1,4}$/.test(digits)) return undefined;
  return isNegative(typed) ? 0 - Number(digits) : Number(digits);
}
