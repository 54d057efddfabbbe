import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const notInSafari = (property) => ({ property, message: 'Safari 16.4 lacks it.' });

export default defineConfig(
  globalIgnores(['dist', 'bin', '.astro', '.cache', 'test-results', 'playwright-report', 'tests/fixtures']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    // A step or an assertion that nothing waits for cannot fail its test.
    files: ['tests/**'],
    languageOptions: { parserOptions: { project: 'tests/tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[callee.object.name="fc"] Property[key.name="seed"]',
          message: 'Leave the seed to tests/unit/setup.js, so that SEED reaches this test.',
        },
      ],
    },
  },
  {
    // A student's log must not reach the console.
    files: ['src/**'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        // The type check refuses newer JavaScript, but knows no versions of the browser's own calls.
        ...['canParse', 'checkVisibility', 'requestIdleCallback', 'startViewTransition'].map(notInSafari),
        { object: 'AbortSignal', ...notInSafari('any') },
        { object: 'URL', ...notInSafari('parse') },
      ],
    },
  },
  {
    files: ['src/{session,logs,scenario,analysis,machines}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'location', 'localStorage', 'fetch'] },
  },
);
