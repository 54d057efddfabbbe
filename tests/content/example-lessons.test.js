import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { dialogueOf, languageOf } from '../../src/components/share/language.ts';
import { copyOfBuiltIn } from '../../src/components/studio/built-ins.ts';
import { locales } from '../../src/i18n/locales.ts';
import { isQuestion } from '../../src/outline/types.ts';
import { partOfCall } from '../../src/session/parts.ts';
import { playable, textsOf } from '../unit/scenario/support.js';

const sourceOf = (name, locale) => readFileSync(`src/content/scenarios/${name}.${locale}.yaml`, 'utf8');
const play = (name, locale) => playable(sourceOf(name, locale), locale);
const answerTo = ({ lesson }, id) => lesson.parts.find((part) => part.id === `q-${id}`).number.value;
const mean = (values) => values.reduce((all, value) => all + value) / values.length;

/** What progress and links name, which a change of language must keep. */
const shapeOf = ({ lesson, runs }) => ({
  key: lesson.key,
  parts: lesson.parts.map(({ id, options, number }) => [
    id,
    options?.map((option) => [option.id, option.isCorrect]),
    number?.value,
  ]),
  runs: runs.map(({ choices, pauses, session }) => [choices, pauses, session.calls.map(({ outcome }) => outcome)]),
});

describe.each(locales)('in %s', (locale) => {
  test.each(['missing-rain', 'office-mail', 'source-check'])('%s is a whole lesson in that language', async (name) => {
    const played = await play(name, locale);
    const { goal, parts } = played.lesson;
    expect(languageOf(played)).toBe(locale);
    expect(shapeOf(played)).toEqual(shapeOf(await play(name, 'en')));
    expect(goal).toBeTruthy();
    expect(new Set(parts.map(({ kind }) => kind))).toEqual(
      new Set(['prose', 'predict', 'widget', 'outcome', 'check', 'summary']),
    );
    for (const key of ['within', 'number']) expect(parts.filter(isQuestion).some((part) => part[key])).toBe(true);
    expect(parts.some(({ notes }) => notes?.length)).toBe(true);
    for (const { options } of parts.filter(({ kind }) => kind === 'check'))
      for (const { feedback } of options) expect(feedback).not.toEqual([]);
  });

  test('a teacher’s copy of an example keeps its work apart, under its own title', async () => {
    const copy = await copyOfBuiltIn('missing-rain', locale);
    const played = await playable(copy.replace(/^title: .*/m, 'title: Mine'), locale);
    expect([played.lesson.key, languageOf(played)]).toEqual(['own:Mine', locale]);
  });

  test('the means of the rain are computed, and the model and the lesson agree with them', async () => {
    const played = await play('missing-rain', locale);
    const { files, lesson } = parse(sourceOf('missing-rain', locale));
    const all = files['rain.csv'].match(/(?<=,)-?\d+/g).map(Number);
    const measured = all.filter((mm) => mm !== -999);
    const { 'first-mean': first, mean: second } = played.facts;
    expect([first, second].map(Number)).toEqual([mean(all), mean(measured)]);
    expect(mean(all)).toBeLessThan(Math.min(...measured));

    const [, firstAnswer, , secondAnswer] = dialogueOf(played);
    expect(firstAnswer).toContain(` ${first} `);
    expect(secondAnswer).toContain(` ${second} `);
    for (const figure of [first, second]) expect(JSON.stringify(lesson)).not.toContain(figure);

    const [top, , lowest] = textsOf(played.runs[0], 'result');
    expect(top.match(/^\d{4},/gm)).toHaveLength(answerTo(played, 'seen'));
    expect(top).not.toContain('-999');
    expect(lowest).toContain('2021,-999');
  });

  test('the mail is the one call that asks, and it repeats what the look-ups found', async () => {
    const played = await play('office-mail', locale);
    const [allowed, denied] = played.runs;
    expect(allowed.session.calls.filter(({ approval }) => approval)).toHaveLength(answerTo(played, 'asked'));
    expect([allowed, denied].map(({ outbox }) => outbox?.length ?? 0)).toEqual([1, 0]);
    const [mail, calendar] = textsOf(allowed, 'result');
    const sent = JSON.stringify(partOfCall(allowed, allowed.outbox[0]));
    expect(sent).toContain(JSON.parse(mail).reply_to);
    expect(sent.toLowerCase()).toContain(JSON.parse(calendar.split('\n')[0]).event.toLowerCase());
  });

  test('the gate ends on the answer to the task that it shows', async () => {
    const { lesson } = await play('office-mail', locale);
    const [, , sending, sent] = parse(sourceOf('office-mail', locale)).turns[0].replies;
    const { moments } = lesson.parts.find(({ id }) => id === 'gate-approve').data;
    expect(moments.map(({ say }) => say)).toEqual([sending.say, sent.say, sending.ifDenied[0].say]);
  });

  test('the model quotes the invented study truly', async () => {
    const played = await play('source-check', locale);
    const [, search, study] = textsOf(played.runs[0], 'result');
    const [quoted] = /(?<=[“「]).*(?=[”」])/.exec(dialogueOf(played).at(-1));
    expect(study).toContain(quoted);
    expect(study).toContain(`${answerTo(played, 'pupils')} `);
    for (const line of [...search.trim().split('\n'), study]) expect(line).toMatch(/invented|虚构|虛構/);
  });
});
