/** One small request costs a few thousandths of a cent, which nobody can read. A bill for this many says so in its label. */
export const COPIES = 1000;
