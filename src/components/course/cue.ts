import { changeQuery } from '../ui/query.ts';

const STAGE_PARAMETERS = ['step', 'policy', 'answers', 'clicker'];

/** Puts the page's stage at the step that a query names, and leaves the rest of the address alone. */
export function cueStage(to: string): void {
  changeQuery((query) => {
    for (const name of STAGE_PARAMETERS) query.delete(name);
    for (const [name, value] of new URLSearchParams(to)) query.append(name, value);
  });
  dispatchEvent(new PopStateEvent('popstate'));
}
