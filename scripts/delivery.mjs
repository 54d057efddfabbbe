// Fits a build to old browsers and slow networks: each page preloads its code, and the site gets its service worker.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { target } from './browsers.mjs';
import { treeshake } from './chunks.mjs';
import { describeBundle, reachedFrom } from './module-graph.mjs';
import { assetsIn, describeSite, filesUnder } from './site-files.mjs';

const viewsIn = (html) => /<template data-views="([^"]+)"/.exec(html)?.[1].split(' ') ?? [];
const scriptsOf = (html, views) => [...assetsIn(html), ...viewsIn(html).map((name) => views.get(name))];

/** To Astro any lesson could load any view, so it gives each the viewer's styles. Few have a view that draws with them. */
function withoutUnusedStyles(html, { chunks, views }) {
  const viewFiles = new Set(views.values());
  const reached = reachedFrom(scriptsOf(html, views), (file) => {
    const { imports = [], dynamicImports = [] } = chunks.get(file) ?? {};
    return [...imports, ...dynamicImports.filter((each) => !viewFiles.has(each))];
  });
  const isNeeded = !viewsIn(html).length || [...reached].some((file) => chunks.get(file)?.drawsViewer);
  return isNeeded ? html : html.replace(/<link rel="stylesheet" href="[^"]*\/viewer\.[^"]+">/, '');
}

/** Left alone, a browser finds a page's scripts, their imports, the views and the words one round trip after another. */
function withPreloads(html, locale, base, { chunks, views, words }) {
  const needed = reachedFrom(scriptsOf(html, views), (file) => [
    ...(chunks.get(file)?.imports ?? []),
    ...words.filter((each) => each.of === file && each.locale === locale).map((each) => each.file),
  ]);
  // The largest go first, since over HTTP/1.1 only six are fetched at a time.
  const links = [...needed]
    .filter((file) => chunks.has(file))
    .sort((a, b) => chunks.get(b).size - chunks.get(a).size)
    .map((file) => `<link rel="modulepreload" href="${base}${file}">`);
  return html.replace('</head>', `${links.join('')}</head>`);
}

const buildServiceWorker = (outDir, site) =>
  build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { SITE: JSON.stringify(site) },
    build: {
      target,
      outDir,
      emptyOutDir: false,
      rolldownOptions: { input: 'src/offline/service-worker.ts', output: { format: 'iife', entryFileNames: 'sw.js' } },
    },
  });

export function delivery() {
  let base, bundled;
  // A page preloads its own views, and the rest is wanted late or by few readers. So the code of a lesson and its
  // stage need not list what all of those import.
  const resolveDependencies = (file, imports, { hostId }) =>
    /^_astro\/(lesson|stage)\./.test(hostId) || [...bundled.views.values()].includes(file) ? [] : imports;
  const plugin = {
    name: 'delivery',
    // Astro passes over these when they are in its own configuration.
    configEnvironment: (name) =>
      name === 'client'
        ? { build: { target, modulePreload: { resolveDependencies }, rolldownOptions: { treeshake } } }
        : null,
    applyToEnvironment: ({ name }) => name === 'client',
    // Every lesson has the list of views, and finds one by its name. Drawing the pages has shown that names are unique.
    renderChunk: (code) => code.replace(/"[^"\n]*(\/\w+\.view\.svelte"):/g, '"$1:'),
    generateBundle(_, bundle) {
      bundled = describeBundle(this, bundle);
    },
  };

  return {
    name: 'delivery',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => void updateConfig({ vite: { plugins: [plugin] } }),
      'astro:config:done': ({ config }) => void ({ base } = config),
      async 'astro:build:done'({ dir }) {
        const folder = fileURLToPath(dir);
        // Astro has since removed the chunks that held only styles, and those that it put inside pages.
        for (const file of bundled.chunks.keys()) if (!existsSync(join(folder, file))) bundled.chunks.delete(file);
        for (const { file, locale } of filesUnder(folder).filter(({ isPage }) => isPage))
          writeFileSync(
            file,
            withPreloads(withoutUnusedStyles(readFileSync(file, 'utf8'), bundled), locale, base, bundled),
          );
        await buildServiceWorker(folder, await describeSite(folder, bundled));
      },
    },
  };
}
