/** Of two titles for one line, the choice must not depend on which file was read first. */
export function addTitle(titles: Map<string, string>, line: string, title: string): void {
  if (title > (titles.get(line) ?? '')) titles.set(line, title);
}
