import type { Slide } from './slides.ts';

/** The same step for a student's own device: the ordinary lesson, at the last heading or widget of the slides so far. */
export function studentLink(passed: readonly Slide[]): string {
  const url = new URL(location.href);
  url.searchParams.delete('class');
  url.searchParams.delete('clicker');
  // A fragment that is not a place in the page holds a shared scenario.
  if (!url.hash.includes('='))
    url.hash = passed.flatMap(({ elements }) => elements).findLast((element) => element.id)?.id ?? '';
  return url.href;
}
