/** Reads a file that says it is a hand-in. Anyone may have written it, so bad input is returned and never thrown. */
import { textsIn } from '#outline/work.ts';
import { z } from '#scenario/format/zod.ts';
import { isRecord } from '#session/json.ts';
import { HAND_IN_KIND, HAND_IN_VERSION, MOST_HAND_IN_BYTES, tidyName, type HandIn } from './hand-in.ts';
import { sharedSessionSchema } from './shared-session.ts';

export interface HandInProblem {
  readonly code: 'damaged' | 'foreign' | 'not-utf8' | 'newer-version' | 'too-large';
}

export type ReadHandIn = { ok: true; handIn: HandIn } | { ok: false; problem: HandInProblem };

/** Every object has `constructor`, `__proto__` and the like, and no lesson or part has such a name. */
const isPlain = (name: string) => !(name in {});
const id = z.string().min(1).max(200).refine(isPlain);

const texts = z
  .record(z.string(), z.string())
  .transform((record) => textsIn(Object.fromEntries(Object.entries(record).filter(([name]) => isPlain(name)))));

const work = z.object({
  key: id,
  title: z.string(),
  revision: z.string(),
  answers: texts,
  first: texts,
  widgets: texts,
  finished: z.array(z.string()).transform((ids) => [...new Set(ids)]),
  last: z.string().optional(),
  isDone: z.boolean(),
});

const schema = z.object({
  kind: z.literal(HAND_IN_KIND),
  version: z.literal(HAND_IN_VERSION),
  name: z.string().transform(tidyName),
  student: id,
  madeAt: z.iso.datetime({ offset: true }),
  unit: z.string().optional(),
  work: z.array(work).refine((all) => new Set(all.map(({ key }) => key)).size === all.length),
  code: texts.optional(),
  sessions: z.array(sharedSessionSchema),
});

const refuse = (code: HandInProblem['code']): ReadHandIn => ({ ok: false, problem: { code } });

/** Undefined if the bytes are not UTF-8. A last character that is cut in two is left off. */
export function utf8Text(bytes: AllowSharedBufferSource): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

export function readHandIn(text: string): ReadHandIn {
  if (text.length > MOST_HAND_IN_BYTES) return refuse('too-large');
  let json: unknown;
  try {
    // This takes off a byte order mark too.
    json = JSON.parse(text.trim());
  } catch {
    // A log can mention the kind, but only with its quotation marks escaped.
    return refuse(text.includes(`"${HAND_IN_KIND}"`) ? 'damaged' : 'foreign');
  }
  if (!isRecord(json) || json.kind !== HAND_IN_KIND) return refuse('foreign');
  if (typeof json.version === 'number' && json.version > HAND_IN_VERSION) return refuse('newer-version');
  const { data } = schema.safeParse(json);
  return data ? { ok: true, handIn: data } : refuse('damaged');
}
