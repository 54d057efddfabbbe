import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { previewOf } from '../../../src/components/studio/preview.ts';
import { hasGoodName, yamlOf } from '../../../src/components/studio/recording.ts';
import { locales } from '../../../src/i18n/locales.ts';
import { templateText } from '../../../src/i18n/studio-template.ts';
import { parseScenario } from '../../../src/scenario/parse.ts';

const builtIn = (name) => readFileSync(`src/content/scenarios/${name}`, 'utf8');

test.each(locales)('the %s template plays, and its language is told in any edition', async (language) => {
  for (const locale of locales)
    expect((await previewOf(templateText[language], locale)).preview.language).toBe(language);
});

test('the guide’s example plays, and so does a scenario of under 40 lines on another subject', async () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/studio.md', 'utf8'));
  for (const yaml of [example, builtIn('history-dates.yaml')]) {
    expect(yaml.split('\n').length).toBeLessThan(40);
    expect((await previewOf(yaml, 'en')).preview.show.runs).toHaveLength(3);
  }
});

test.each(readdirSync('src/content/scenarios'))(
  '%s fits the studio, and survives a one-file player’s JSON',
  async (name) => {
    const { show } = (await previewOf(builtIn(name), 'en')).preview;
    expect(JSON.parse(JSON.stringify(show))).toEqual(show);
  },
);

test('what would freeze a page is refused', async () => {
  const task = (lines) => ({ title: 'T', prompt: 'P', files: [{ name: 'a', text: 'x\n'.repeat(lines) }] });
  expect((await previewOf(yamlOf(task(5_000)), 'en')).ok).toBe(true);
  expect((await previewOf(yamlOf(task(5_001)), 'en')).problems).toEqual([{ code: 'file-too-tall', limit: 5_000 }]);
  const switches = ['read', 'edit', 'write', 'glob'].map((tool) => `${tool}: [allow, ask, deny]`);
  expect((await previewOf(`${yamlOf(task(5_000))}switches: { ${switches} }`, 'en')).problems).toEqual([
    { code: 'too-much-to-show', limit: 10_000_000 },
  ]);
});

test.each(['“Quoted”', 'a: b #c', '450.50', 'null', '*x', '```js\n\tcode\n```', '  a\nb', '标题：一', 'a\u3000b'])(
  'a recording keeps %j as it was typed',
  (text) => {
    const yaml = yamlOf({ title: text, prompt: text, files: [{ name: 'a.md', text }] }, [{ say: text }]);
    expect(parseScenario(yaml, 'en').scenario).toMatchObject({
      title: text.trim(),
      files: { 'a.md': `${text}\n` },
      turns: [{ user: text.trim(), replies: [{ say: text.trim() }] }],
    });
  },
);

test('a recording’s files need names of their own', () => {
  const task = { files: ['a', 'a ', 'b', 'b/c', '', '../d'].map((name) => ({ name })) };
  expect(task.files.map((_, index) => hasGoodName(task, index))).toEqual([false, false, false, true, false, false]);
});
