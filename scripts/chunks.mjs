// Left alone, the bundler cuts what a lesson needs into about 45 files, which weigh a sixth more than the code in them.
// These groups follow the import graph, so moving or adding a module never needs a change here.
import { fileURLToPath } from 'node:url';
import { isCSSRequest, normalizePath } from 'vite';
import { moduleInfo, reachedFrom, sourceId, viewIds } from './module-graph.mjs';

function groupsIn(graph) {
  // Only our own modules. The bundler adds the parts of a library that they use, and leaves the rest to other pages.
  const importedBy = (roots) =>
    reachedFrom(roots, (id) => moduleInfo(graph, id).importedIds.filter((each) => each.startsWith(sourceId('.'))));
  const entry = sourceId('layouts/start-lesson.ts');
  const everyPage = importedBy([sourceId('layouts/every-page.ts')]);
  // Every lesson has figures, and their view is too small for a file of its own.
  const lesson = importedBy([entry, sourceId('components/course/figures/Drawing.view.svelte')]);
  const stage = importedBy([sourceId('components/course/scenario/views.ts')]);
  // What the other widgets use too must not bring the whole stage with it.
  const widgets = importedBy(viewIds(graph).filter((view) => !stage.has(view)));
  return (id) => {
    if (everyPage.has(id)) return 'page';
    if (lesson.has(id)) return id === entry ? null : 'lesson';
    return stage.has(id) ? (widgets.has(id) ? 'widgets' : 'stage') : null;
  };
}

let groupOf;

// A group takes the imports of its modules with it, unless an earlier group has them.
export const codeSplitting = {
  groups: ['page', 'lesson', 'widgets', 'stage'].map((group) => ({
    name: (id, graph) => ((groupOf ??= groupsIn(graph))(id) === group ? group : null),
  })),
};

const stylesOf = (name, folder) => ({ name, test: (id) => isCSSRequest(id) && id.startsWith(`${sourceId(folder)}/`) });

/**
 * Every page shares one style sheet, and the large tools each add their own. Left alone, Astro copies most of the
 * styles into each page, which more than doubles them.
 */
export const styleSheets = {
  groups: [
    stylesOf('studio', 'components/studio'),
    stylesOf('gradebook', 'components/course/gradebook'),
    stylesOf('hand-in', 'components/course/hand-in'),
    stylesOf('viewer', 'components/viewer'),
    { name: 'site', test: isCSSRequest },
  ],
};

const svelteRuntime = normalizePath(fileURLToPath(new URL('.', import.meta.resolve('svelte/internal/client'))));

/** Svelte does not declare its runtime free of side effects, so a lesson would get parts that it never uses. */
export const treeshake = { moduleSideEffects: (id) => (id.startsWith(svelteRuntime) ? false : undefined) };
