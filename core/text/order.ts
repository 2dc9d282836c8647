/** By UTF-16 unit, so that the order is the same in every locale. */
export function compareTexts(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
