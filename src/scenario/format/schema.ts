import { locales, type Locale } from '#i18n/locales.ts';
import { LIMITS } from '../limits.ts';
import { SKILL_TOOL } from '../tools/add-ons.ts';
import { DEFAULT_TOOLS, TOOL_NAMES } from '../tools/index.ts';
import { requiredText } from '../tools/own-tools.ts';
import { fallbacksOf } from './editions.ts';
import { lessonSchema, plainName, type WrittenPart } from './lesson.ts';
import { because, overLimit, type StepOutcome } from './problems.ts';
import { z } from './zod.ts';

/** A file of this version must open for ever: add optional keys, and never change what an existing one means. */
export const FORMAT_VERSION = 1;

export const UNNAMED_MODEL = 'scripted-model';

const UNIT_MS = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const DURATION = /^(\d{1,4}(?:\.\d+)?) ?(s|sec|seconds?|m|min|minutes?|h|hours?|d|days?)$/;

const duration = z.string().transform((value, context) => {
  const [, amount, unit = ''] = DURATION.exec(value) ?? [];
  const unitMs = Object.entries(UNIT_MS).find(([letter]) => unit.startsWith(letter))?.[1];
  if (unitMs) return Math.round(Number(amount) * unitMs);
  context.addIssue({ code: 'custom', ...because({ code: 'bad-duration', found: value }) });
  return z.NEVER;
});

/** One item may stand without the list around it. */
const listOf = <T extends z.ZodType>(item: T) =>
  z.union([z.array(item), item.transform((value): z.output<T>[] => [value])]);

const emptyMap = z.strictObject({});
const count = z.int().min(0);
const rule = z.enum(['allow', 'ask', 'deny']);
const toolName = z.enum(TOOL_NAMES);

const diskExpectation = z.strictObject({
  passed: count.optional(),
  failed: count.optional(),
  changed: listOf(z.string()).optional(),
});
export type DiskExpectation = z.output<typeof diskExpectation>;

export interface ScriptedArguments {
  /** A subagent's own script. */
  replies?: ScriptedReply[];
  /** Sent as they stand, valid JSON or not. */
  rawArguments?: string;
  [name: string]: unknown;
}

/** One tool's name with its arguments, and perhaps a result in place of running it. */
export interface ScriptedCall {
  written?: string;
  recorded?: string;
  changes?: Record<string, string | null>;
  fails?: boolean | 'denied';
  [tool: string]: string | ScriptedArguments | boolean | undefined;
}

export interface ScriptedReply {
  think?: string;
  say?: string;
  caption?: string;
  question?: WrittenPart;
  /** The name under which the lesson can quote the result of its last call. */
  fact?: string;
  calls?: ScriptedCall[];
  httpError?: number;
  outcome?: StepOutcome;
  ifOk?: ScriptedReply[];
  ifFailed?: ScriptedReply[];
  ifDenied?: ScriptedReply[];
  stopTurn?: boolean;
  endSession?: boolean;
  expect?: DiskExpectation;
}

/** The format. Parsing with it also picks each text's edition, so nothing downstream knows of languages. */
export function scenarioSchema(locale: Locale) {
  const fallbacks = fallbacksOf(locale);
  const edition = z.string().optional();
  const editions = z
    .strictObject(Object.fromEntries(locales.map((name) => [name, edition])))
    .transform((texts) => fallbacks.map((name) => texts[name]).find(Boolean) ?? '');
  const text = z.union([z.string(), editions]);
  const sentence = text.pipe(z.string().trim().min(1));
  const lesson = lessonSchema(sentence);

  const replies: z.ZodType<ScriptedReply[]> = z.lazy(() => z.array(reply).min(1));
  const json: z.ZodType = z.lazy(() =>
    z.union([
      z.string(),
      z.number(),
      z.boolean(),
      z.null(),
      z.array(json),
      emptyMap,
      editions,
      z.record(z.string(), json),
    ]),
  );
  const callArguments = z.object({ replies: replies.optional(), rawArguments: z.string().optional() }).catchall(json);
  const call = z
    .object({
      written: text.optional(),
      recorded: text.optional(),
      changes: z
        .record(z.string(), text.nullable())
        .refine((files) => Object.keys(files).length <= LIMITS.files, because(overLimit('files')))
        .optional(),
      fails: z.union([z.boolean(), z.literal('denied')]).optional(),
    })
    .catchall(z.union([z.string(), callArguments]));
  const reply = z.strictObject({
    think: sentence.optional(),
    say: sentence.optional(),
    calls: listOf(call)
      .refine((calls) => calls.length <= LIMITS.calls, because(overLimit('calls')))
      .optional(),
    caption: sentence.optional(),
    question: lesson.question.optional(),
    fact: plainName.optional(),
    httpError: z.int().min(400).max(599).optional(),
    outcome: z.enum(['ok', 'failed', 'denied']).optional(),
    ifOk: replies.optional(),
    ifFailed: replies.optional(),
    ifDenied: replies.optional(),
    stopTurn: z.boolean().optional(),
    endSession: z.boolean().optional(),
    expect: diskExpectation.optional(),
  });

  const turn = z.strictObject({
    pause: duration.optional(),
    compact: sentence.optional(),
    system: sentence.optional(),
    tools: z.array(toolName).min(1).optional(),
    user: sentence,
    context: listOf(sentence).default([]),
    replies,
  });

  const rows = z.array(z.record(z.string(), text)).min(1);
  const mcpTool = z.strictObject({
    description: sentence,
    parameters: z.record(z.string(), sentence).default({}),
    rows,
  });
  const parameter = z.strictObject({
    description: sentence,
    type: z.enum(['text', 'number', 'boolean', 'list', 'map', 'any']).default('text'),
    optional: z.boolean().default(false),
  });
  const ownTool = z.strictObject({
    description: sentence,
    parameters: z.record(z.string(), z.union([parameter, sentence.transform(requiredText)])).default({}),
    kind: z.enum(['read', 'search', 'edit', 'command', 'code', 'other']).default('other'),
    outbox: z.boolean().default(false),
    result: text.optional(),
    rows: rows.optional(),
  });

  return z.strictObject({
    version: z.literal(FORMAT_VERSION),
    title: sentence,
    id: plainName.optional(),
    goal: sentence.optional(),
    lesson: lesson.parts.default([]),
    model: z.string().min(1).default(UNNAMED_MODEL),
    folder: z.string().default('/home/student/project'),
    files: z
      .record(z.string(), text)
      .refine((files) => Object.keys(files).length <= LIMITS.files, because(overLimit('files')))
      .default({}),
    prompts: z.enum(['short', 'full']).default('short'),
    system: sentence.optional(),
    tools: z.array(toolName).default([...DEFAULT_TOOLS]),
    skills: z.record(z.string(), z.strictObject({ description: sentence, body: sentence })).default({}),
    mcp: z.record(z.string(), z.record(z.string(), mcpTool)).default({}),
    ownTools: z.record(z.string(), ownTool).default({}),
    toolDescriptions: z.partialRecord(z.enum([...TOOL_NAMES, SKILL_TOOL]), sentence).default({}),
    policy: z.record(z.string(), rule).default({}),
    switches: z.record(z.string(), z.array(rule).min(1)).default({}),
    sandbox: z.enum(['workspace-write', 'read-only']).default('workspace-write'),
    readBeforeEdit: z.boolean().default(true),
    cache: z
      .strictObject({
        block: z.int().min(1).default(64),
        minimum: count.default(0),
        expiry: duration.default(UNIT_MS.h),
        writes: z.boolean().default(false),
      })
      .prefault({}),
    contextWindow: z.int().min(1).optional(),
    sessionTitle: sentence.optional(),
    turns: z.array(turn).min(1),
    expect: z
      .strictObject({
        before: diskExpectation.optional(),
        after: diskExpectation.optional(),
        requests: count.optional(),
        cannotRun: listOf(z.string()).optional(),
      })
      .default({}),
  });
}

export type Scenario = z.output<ReturnType<typeof scenarioSchema>>;
