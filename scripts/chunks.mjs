// Left alone, the bundler cuts what a lesson needs into about 45 files, which weigh a sixth more than the code in them.
// These groups follow the import graph, so moving or adding a module never needs a change here.
import { resolve } from 'node:path';
import { isCSSRequest, normalizePath } from 'vite';

const module = (path) => normalizePath(resolve('src', path));

/** The modules that some roots import, directly or not. A dynamic import is not followed. */
function importedBy(graph, roots) {
  const found = new Set(roots);
  for (const id of found) {
    const info = graph.getModuleInfo(id);
    if (!info) throw new Error(`${id} is not in the build. Update scripts/chunks.mjs.`);
    for (const imported of info.importedIds) found.add(imported);
  }
  return found;
}

function groupsIn(graph) {
  const everyPage = importedBy(graph, [module('layouts/every-page.ts')]);
  const lesson = importedBy(graph, [module('layouts/start-lesson.ts')]);
  const stage = importedBy(graph, [module('components/course/scenario/views.ts')]);
  // What the other widgets use too must not bring the whole stage with it.
  const views = graph.getModuleInfo(module('components/course/load-views.ts')).dynamicallyImportedIds;
  const widgets = importedBy(
    graph,
    views.filter((view) => !stage.has(view)),
  );
  return (id) => {
    if (everyPage.has(id)) return 'page';
    if (lesson.has(id)) return id === module('layouts/start-lesson.ts') ? null : 'lesson';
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

/** Every page shares one style sheet. Left alone, Astro copies most of it into each page, which trebles the pages. */
export const oneStyleSheet = { groups: [{ name: 'site', test: isCSSRequest }] };
