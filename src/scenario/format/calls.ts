/** A call as a scenario writes it: one tool with its arguments, and perhaps a result beside it. */
import { locales } from '#i18n/locales.ts';
import { isRecord } from '#session/json.ts';
import { at } from '#session/lookup.ts';
import type { ToolCall } from '../engine/participants.ts';
import { isPlainPath } from '../engine/workspace.ts';
import type { GivenResult } from '../tools/given-result.ts';
import { typedValue } from '../tools/own-tools.ts';
import { takesText, type Tool } from '../tools/tool.ts';
import { excerpt, misspelling, type Cause, type Fault, type YamlPath } from './problems.ts';
import type { Scenario, ScriptedArguments, ScriptedCall, ScriptedReply } from './schema.ts';

/** A scenario's own tools, and every tool by its name. */
export interface CallScope extends Pick<Scenario, 'ownTools'> {
  readonly tools: ReadonlyMap<string, Tool>;
}

export const RESULT_KEYS = ['written', 'recorded', 'changes', 'fails'];

/** What an author may try who has not looked the keys up. */
const MEANT = new Map([
  ...['result', 'output', 'returns', 'stdout'].map((key) => [key, 'written'] as const),
  ...['files', 'writes', 'deletes'].map((key) => [key, 'changes'] as const),
  ['error', 'fails'],
]);

/** In a call that has no fault, there is exactly one. */
export const toolEntriesOf = (call: ScriptedCall) =>
  Object.entries(call).filter(
    (entry): entry is [string, string | ScriptedArguments] => !RESULT_KEYS.includes(entry[0]),
  );

function expandShorthand(name: string, text: string, { tools, ownTools }: CallScope): Record<string, unknown> {
  const [first] = Object.entries(ownTools[name]?.parameters ?? {});
  if (first) return { [first[0]]: typedValue(first[1], text) };
  return Object.fromEntries((tools.get(name)?.shorthand ?? ['file_path']).map((key) => [key, text]));
}

const isEmptyMap = (value: unknown): boolean => isRecord(value) && Object.keys(value).length === 0;

export interface ReadCall extends ToolCall {
  readonly replies?: ScriptedReply[];
  readonly result?: GivenResult;
}

export function readCall(call: ScriptedCall, scope: CallScope): ReadCall {
  const { ownTools } = scope;
  const { written, recorded, changes, fails } = call;
  const text = written ?? recorded;
  const basis = written === undefined ? 'recorded' : 'written';
  const result: GivenResult | undefined = text === undefined ? undefined : { basis, text, changes, fails };
  const [name, given] = at(toolEntriesOf(call), 0);
  const isOwn = Object.hasOwn(ownTools, name);
  if (typeof given === 'string') return { name, arguments: expandShorthand(name, given, scope), result };
  const { replies, rawArguments, ...rest } = given;
  // Where text is wanted, `{}` is a text with no edition.
  const isText = (key: string) => !isOwn || ownTools[name]?.parameters[key]?.type === 'text';
  const values = Object.entries(rest).map(([key, value]) => [key, isEmptyMap(value) && isText(key) ? '' : value]);
  return { name, arguments: rawArguments ?? Object.fromEntries(values), replies, result };
}

function* keyFaults(call: ScriptedCall, place: YamlPath, { tools }: CallScope): Generator<Fault> {
  const names = toolEntriesOf(call).map(([name]) => name);
  const [resultKey] = RESULT_KEYS.filter((key) => key in call);
  if (!names.length && resultKey) return yield { cause: { code: 'result-misplaced', key: resultKey }, place };
  if (names.length === 1) return;
  const slips = names
    .filter((name) => !tools.has(name))
    .map((name) => ({ name, ...misspelling(name, RESULT_KEYS) }))
    .map((slip) => ({ ...slip, suggestion: MEANT.get(slip.name) ?? slip.suggestion }))
    .filter(({ suggestion }) => suggestion);
  for (const { name, ...slip } of slips) yield { cause: { code: 'unknown-key', ...slip }, place: [...place, name] };
  if (!slips.length) yield { cause: { code: 'one-tool-per-call' }, place };
}

function* resultFaults({ written, recorded, changes, fails }: ScriptedCall, place: YamlPath): Generator<Fault> {
  if (written !== undefined && recorded !== undefined) {
    yield { cause: { code: 'two-results', keys: ['written', 'recorded'] }, place: [...place, 'recorded'] };
  }
  for (const [key, value] of Object.entries({ changes, fails })) {
    if (value === undefined || (written ?? recorded) !== undefined) continue;
    yield { cause: { code: 'needs-result', key }, place: [...place, key] };
  }
  if (changes && fails === 'denied')
    yield { cause: { code: 'misplaced-key', key: 'changes' }, place: [...place, 'changes'] };
  for (const path of Object.keys(changes ?? {}).filter((each) => !isPlainPath(each))) {
    yield { cause: { code: 'bad-path', found: excerpt(path) }, place: [...place, 'changes', path] };
  }
}

/** Where text is wanted, anything else is a slip of YAML, such as a text that starts with # or a mistyped language. */
function* textFaults(key: string, value: unknown, place: YamlPath): Generator<Fault> {
  if (value === null) yield { cause: { code: 'empty', key }, place };
  else if (Array.isArray(value)) yield { cause: { code: 'wrong-type', key, expected: 'text' }, place };
  else if (isRecord(value)) {
    for (const [language, text] of Object.entries(value)) {
      const cause: Cause = { code: 'unknown-key', ...misspelling(language, locales) };
      if (locales.some((locale) => locale === language)) yield* textFaults(language, text, [...place, language]);
      else yield { cause, place: [...place, language] };
    }
  }
}

export function* callFaults(call: ScriptedCall, place: YamlPath, scope: CallScope): Generator<Fault> {
  const wrongKeys = [...keyFaults(call, place, scope)];
  if (wrongKeys.length) return yield* wrongKeys;
  yield* resultFaults(call, place);
  const [name, given] = at(toolEntriesOf(call), 0);
  if (typeof given === 'string' || call.recorded !== undefined) return;
  const own = Object.hasOwn(scope.ownTools, name) ? scope.ownTools[name] : undefined;
  for (const [key, value] of Object.entries(given)) {
    const inner = [...place, name, key];
    const isText = own ? own.parameters[key]?.type === 'text' : takesText(scope.tools.get(name), key);
    if (isText) yield* textFaults(key, value, inner);
    else if (own && !own.parameters[key] && call.written === undefined && RESULT_KEYS.includes(key)) {
      yield { cause: { code: 'result-misplaced', key }, place: inner };
    }
  }
}
