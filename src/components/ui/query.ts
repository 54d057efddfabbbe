/** Changes the address's query in place, so that a reload, a link and a change of language all keep the state. */
export function changeQuery(change: (query: URLSearchParams) => void): void {
  const url = new URL(location.href);
  change(url.searchParams);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}
