/** Changes the address's query in place, so that a reload, a link and a change of language all keep the state. */
export function changeQuery(change: (query: URLSearchParams) => void): void {
  // Only these let a page change its query. A one-file player can also be opened as content:, blob: or srcdoc.
  if (!/^(https?|file):$/.test(location.protocol)) return;
  const url = new URL(location.href);
  change(url.searchParams);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}

export const queryValue = (name: string): string | null => new URLSearchParams(location.search).get(name);
