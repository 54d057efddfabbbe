// Stands in for ui/query.ts. A phone opens a download as content:, and a learning platform may use blob: or srcdoc.
import { changeQuery as inAddress } from '../../ui/query.ts';

/** Browsers let a page change its query only under these schemes. Elsewhere a reload starts from the first step. */
export const changeQuery: typeof inAddress = (change) => {
  if (/^(https?|file):$/.test(location.protocol)) inAddress(change);
};
