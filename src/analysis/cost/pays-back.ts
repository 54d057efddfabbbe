/**
 * After how many requests one way of working is cheaper than another, and stays so. `extra` is how much more it has
 * cost after 0, 1, 2… requests. Undefined if it is not cheaper by the last of them.
 */
export function paysBackAfter(extra: readonly number[]): number | undefined {
  // NaN, for a request with no price, does not count as cheaper.
  const requests = extra.findLastIndex((dollars) => !(dollars < 0)) + 1;
  return requests < extra.length ? requests : undefined;
}
