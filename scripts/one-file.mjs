// `import bundle from './entry.ts?one-file'` gives an entry point as one script and one style sheet, with a policy
// that allows only those. A page on a disk cannot import modules. With `?one-file=package`, that is the build's mode.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { target } from './browsers.mjs';
import { oneFilePolicy } from './policy.mjs';
import { replacing } from './replacing.mjs';

const ID = /^(.*)\?one-file(?:=(\w+))?$/;

async function bundle(entry, mode, replacements) {
  const { output } = await build({
    mode,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [replacing(replacements), svelte({ configFile: false, compilerOptions: { dev: false } })],
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      target,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: entry,
        preserveEntrySignatures: 'strict',
        checks: { bundlerTimings: false },
        output: { codeSplitting: false },
      },
    },
  });
  // These are all that can end a script element early, or keep it from ending.
  const script = output.find(({ isEntry }) => isEntry).code.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  const style = output.find(({ fileName }) => fileName.endsWith('.css')).source;
  return { script, style, policy: oneFilePolicy(script, style) };
}

/** `replacements` maps each module that needs a server to the one that takes its place. */
export function oneFile(replacements) {
  const bundles = new Map();
  return {
    name: 'one-file',
    enforce: 'pre',
    async load(id) {
      const [, entry, mode] = ID.exec(id) ?? [];
      if (!entry) return;
      // Astro loads a module once for the server and once for the browser.
      if (!bundles.has(id)) bundles.set(id, bundle(entry, mode, replacements));
      return `export default ${JSON.stringify(await bundles.get(id))};`;
    },
  };
}
