import { LineCounter, parseDocument, type ErrorCode } from 'yaml';
import type { Locale } from '#i18n/locales.ts';
import { isRecord } from '#session/json.ts';
import { limitPassedBy, LIMITS } from '../limits.ts';
import { reviewNodes } from './nodes.ts';
import { faultLocator } from './positions.ts';
import { overLimit, type Cause, type Fault, type ScenarioProblem } from './problems.ts';
import { listAllowedKeys, schemaFaults } from './schema-faults.ts';
import { FORMAT_VERSION, scenarioSchema, type Scenario } from './schema.ts';
import { structureFaults } from './structure.ts';
import { blameTyping, isSlip } from './typing-slips.ts';

export type Parsed =
  /** `explain` gives faults that are found later, in play, their lines. */
  | { readonly ok: true; readonly scenario: Scenario; explain(faults: readonly Fault[]): ScenarioProblem[] }
  | { readonly ok: false; readonly problems: ScenarioProblem[] };

const MOST_PROBLEMS = 20;

const SYNTAX: Partial<Record<ErrorCode, Cause>> = {
  TAB_AS_INDENT: { code: 'tab' },
  BAD_INDENT: { code: 'indentation' },
  BLOCK_AS_IMPLICIT_KEY: { code: 'needs-quotes' },
  BAD_SCALAR_START: { code: 'needs-quotes' },
  BAD_DQ_ESCAPE: { code: 'needs-quotes' },
  TAG_RESOLVE_FAILED: { code: 'needs-quotes' },
  RESOURCE_EXHAUSTION: overLimit('depth'),
};

function versionFault(data: unknown): Fault | undefined {
  if (!isRecord(data)) return { cause: { code: 'not-a-scenario' }, place: [] };
  const found = data['version'];
  if (typeof found !== 'number' || found <= FORMAT_VERSION) return undefined;
  return { cause: { code: 'newer-version', found, known: FORMAT_VERSION }, place: ['version'] };
}

/** Reads a scenario in one language, without playing it. */
export function parseScenario(yaml: string, locale: Locale): Parsed {
  if (yaml.length > LIMITS.source) return { ok: false, problems: [{ ...overLimit('source'), line: 1, column: 1 }] };
  // A scenario copied from a chat or a web page often brings its code fence along. Line numbers must not move.
  const lines = yaml
    .replace(/^\ufeff/, '')
    .replace(/^```\w* *$/gm, '')
    .split(/\r\n?|\n/);
  const source = lines.join('\n');
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    stringKeys: true,
    uniqueKeys: false,
    resolveKnownTags: false,
    schema: 'core',
    logLevel: 'error',
  });

  const offsetOf = faultLocator(document, source, locale);
  const problemAt = (cause: Cause, offset: number): ScenarioProblem => {
    const { line, col } = lineCounter.linePos(offset);
    return blameTyping({ ...cause, line, column: col }, lines);
  };
  const explain = (faults: readonly Fault[]): ScenarioProblem[] => {
    const all = faults.slice(0, MOST_PROBLEMS).map((fault) => problemAt(fault.cause, offsetOf(fault)));
    // A typing slip probably caused the other problems, so it is shown alone.
    const problems = all.some(isSlip) ? all.filter(isSlip) : all;
    const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
    return [...distinct.values()].sort((a, b) => a.line - b.line);
  };
  const refuse = (faults: readonly Fault[]): Parsed => ({ ok: false, problems: explain(faults) });

  // One slip in YAML causes many errors, so only the first is shown. An unknown tag only warns, but drops a word.
  const error = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (error) return { ok: false, problems: [problemAt(SYNTAX[error.code] ?? { code: 'syntax' }, error.pos[0])] };
  const badNode = reviewNodes(document, source);
  if (badNode) return { ok: false, problems: [problemAt(...badNode)] };

  const data: unknown = document.toJS({ maxAliasCount: -1 });
  const tooLarge = limitPassedBy(data, 'expanded', 1);
  const early = tooLarge ? { cause: overLimit(tooLarge), place: [] } : versionFault(data);
  if (early) return refuse([early]);

  const result = scenarioSchema(locale).safeParse(data, { reportInput: true, error: listAllowedKeys });
  if (!result.success) return refuse(schemaFaults(result.error.issues, MOST_PROBLEMS));
  const faults = [...structureFaults(result.data)];
  return faults.length ? refuse(faults) : { ok: true, scenario: result.data, explain };
}
