import '#styles/base.css';
import '../../course/figures/figure.css';
import { loadViews } from '../../course/load-views.ts';
import { start } from '../../ui/start.ts';
import PackagePage from './PackagePage.svelte';

/**
 * Figures arrive as HTML that was drawn at build time. A component's styles are bundled only if it is used, and
 * exporting it counts as a use.
 * @public
 */
export const figures = import.meta.glob(['../../course/figures/*.svelte', '/src/content/lessons/**/*.svelte'], {
  eager: true,
});

void start(PackagePage, async ({ outline }) => ({ views: await loadViews(outline) }));
