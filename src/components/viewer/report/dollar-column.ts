const MOST_DECIMALS = 7;

/** Writes a column of costs with equal decimals, so that a longer figure is a larger one. The smallest keeps two digits. */
export function dollarColumn(costs: readonly (number | undefined)[]): (cost: number) => string {
  const smallest = costs.reduce<number>((least, cost) => (cost ? Math.min(least, cost) : least), 0.1);
  const decimals = Math.min(1 - Math.floor(Math.log10(smallest)), MOST_DECIMALS);
  const format = new Intl.NumberFormat('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return (cost) => `US$${format.format(cost)}`;
}
