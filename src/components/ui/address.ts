/** The page's query, which holds its state so that a reload, a link and a change of language all agree. */
import { isPackaged } from './packaged.ts';

// Safari throws once a page has changed its address 100 times in 10 seconds. These allow at most 99.
const GAP_MS = 170;
const BURST = 40;

/** A query that is waiting for its turn. A package's waits for ever, since its address belongs to the platform. */
let pending = isPackaged ? '' : undefined;
let nextTurn = -Infinity;

export const currentQuery = (): URLSearchParams => new URLSearchParams(pending ?? location.search);

function write() {
  const url = Object.assign(new URL(location.href), { search: pending });
  try {
    history.replaceState(history.state, '', url);
    pending = undefined;
  } catch {
    // Older versions count over 30 seconds.
    setTimeout(write, 1000);
  }
}

export function changeQuery(change: (query: URLSearchParams) => void): void {
  // Only these let a page change its query. A one-file player can also be opened as content:, blob: or srcdoc.
  if (!isPackaged && !/^(https?|file):$/.test(location.protocol)) return;
  const query = currentQuery();
  change(query);
  if (String(query) === String(currentQuery())) return;
  const isWaiting = pending !== undefined;
  pending = String(query);
  if (isWaiting) return;
  nextTurn = Math.max(nextTurn, performance.now() - BURST * GAP_MS) + GAP_MS;
  if (nextTurn <= performance.now()) write();
  else setTimeout(write, nextTurn - performance.now());
}

/** Takes the parameters of `old` out of the query, and puts those of `next` at its end. Any others stay. */
export const replaceInQuery = (old: string, next: string): void =>
  changeQuery((query) => {
    for (const name of new URLSearchParams(`${old}&${next}`).keys()) query.delete(name);
    for (const [name, value] of new URLSearchParams(next)) query.append(name, value);
  });
