import { describe, expect, test } from 'vitest';
import { findPrivate } from '../../../src/analysis/findings/privacy/private-patterns.ts';
import { MENTIONS, SECRETS } from './secret-cases.js';

function keysIn(text) {
  const keys = new Set();
  findPrivate(text, ({ kind, value }) => kind === 'key' && keys.add(value));
  return [...keys];
}

/** The ways in which a line reaches a log. */
const FORMS = {
  alone: (line) => line,
  'in a file with CRLF': (line) => `# Settings\n${line}\nname: shop\n`.replaceAll('\n', '\r\n'),
  'inside JSON': (line) => JSON.stringify({ output: `# Settings\n${line}\n`, exit_code: 0 }),
  'inside JSON twice': (line) => JSON.stringify({ text: JSON.stringify({ output: `# Settings\r\n${line}\r\n` }) }),
};

describe('the scan for secrets', () => {
  test.each(SECRETS)('finds the value in %j', (line) => {
    const [, value] = /«(.*)»/.exec(line);
    for (const [name, form] of Object.entries(FORMS))
      expect(keysIn(form(line.replace(/[«»]/g, ''))), name).toEqual([value]);
  });

  test.each(MENTIONS)('is quiet about %j', (line) => {
    for (const [name, form] of Object.entries(FORMS)) expect(keysIn(form(line)), name).toEqual([]);
  });
});
