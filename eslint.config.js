import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist', 'bin', '.astro', '.cache', 'test-results', 'playwright-report', 'tests/fixtures']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    // A student's log must not reach the console.
    files: ['src/**'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        { property: 'groupBy', message: 'Node 20 lacks it; use session/lookup.ts.' },
      ],
    },
  },
  {
    files: ['src/{session,logs,scenario,analysis,machines}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'location', 'localStorage', 'fetch'] },
  },
);
