// What can be checked of every built page without a browser.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { isBuilt } from './pages.js';

const files = globSync('**/*.html', { cwd: 'dist' }).map((path) => `/${path.replaceAll('\\', '/')}`);
const read = (path) => readFileSync(`dist${path}`, 'utf8');
/** A page's own markup, without the code and data inside its scripts. */
const markupOf = (path) => read(path).replace(/(<script[^>]*>)[^]*?<\/script>/g, '$1');

test('every page has the policy, ahead of any script', () => {
  const policy = /<meta http-equiv="content-security-policy" content="default-src 'none';\s*connect-src 'none'/;
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((path) => !policy.test(markupOf(path).split(/<script|<body/)[0]))).toEqual([]);
});

test('every link, script, style sheet and image is of a real file', () => {
  const targets = files.flatMap((path) =>
    [...markupOf(path).matchAll(/<\w[^>]* (?:href|src)="([^"]*)"/g)]
      .map(([, href]) => new URL(href, `http://site${path}`))
      .filter(({ host }) => host === 'site')
      .map(({ pathname }) => [path, pathname]),
  );
  expect(targets.length).toBeGreaterThan(files.length);
  expect(targets.filter(([, target]) => !isBuilt(target))).toEqual([]);
});

test('every page has a language and a title, and uses no id twice', () => {
  for (const path of files) {
    const markup = markupOf(path);
    const ids = [...markup.matchAll(/<\w[^>]* id="([^"]+)"/g)].map(([, id]) => id);
    const isNamed = /<html lang="\w[^]*<title>[^<]/.test(markup);
    expect([path, isNamed, ids.filter((id, index) => ids.indexOf(id) < index)]).toEqual([path, true, []]);
  }
});

test('no style needs more than Safari 16.4 has: light-dark() and nesting are gone', () => {
  const sheets = [
    ...globSync('dist/_astro/*.css').map((path) => readFileSync(path, 'utf8')),
    // The one-file player is a string inside a script.
    ...globSync('dist/_astro/*.js').flatMap((path) => readFileSync(path, 'utf8').match(/\{[^{}]*--paper:[^]*/) ?? []),
    ...files.flatMap((path) => markupOf(path).match(/<style>[^]*?<\/style>/g) ?? []),
  ];
  expect(sheets.filter((sheet) => sheet.includes('--paper:')).length).toBeGreaterThanOrEqual(3);
  expect(sheets.flatMap((sheet) => sheet.match(/light-dark\(|[;{}]&[ .:>[]/g) ?? [])).toEqual([]);
});
