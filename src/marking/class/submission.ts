/** What one file turns out to be. Its text is kept only if it is a hand-in or a lesson, so a log's is never held. */
import { sniff } from '#logs/sniff.ts';
import type { Bytes } from '#logs/source.ts';
import { kindOf, readFile } from '#scenario/format/share-link.ts';
import { readFiguresExport } from '../figures-export.ts';
import type { HandIn } from '../hand-in.ts';
import { readHandIn, utf8Text, type HandInProblem } from '../read-hand-in.ts';
import type { SharedSession } from '../shared-session.ts';
import { CLASS_LIMITS } from './limits.ts';

export type Refusal =
  | HandInProblem['code']
  | 'empty'
  | 'unreadable'
  | 'log'
  | 'image'
  | 'archive'
  | 'zip-encrypted'
  | 'zip-damaged'
  | 'zip-too-large'
  | 'zip-too-deep'
  | 'too-much';

export type Content =
  | { readonly kind: 'hand-in'; readonly handIn: HandIn }
  | { readonly kind: 'figures'; readonly session: SharedSession }
  /** An own lesson, or a unit. */
  | { readonly kind: 'lesson'; readonly yaml: string }
  | { readonly kind: 'refused'; readonly problem: Refusal };

/** A path can hold a student's name. */
export type Submission = Content & { readonly path: string };

const YAML_NAME = /\.ya?ml$/i;

export const refused = (problem: Refusal): Content => ({ kind: 'refused', problem });

function asWork(text: string): Content | undefined {
  const read = readHandIn(text);
  if (read.ok) {
    const { work, sessions } = read.handIn;
    const fits = work.length <= CLASS_LIMITS.papers && sessions.length <= CLASS_LIMITS.sessions;
    return fits ? { kind: 'hand-in', handIn: read.handIn } : refused('too-large');
  }
  if (read.problem.code !== 'foreign') return refused(read.problem.code);
  const figures = readFiguresExport(text);
  if ('session' in figures) return { kind: 'figures', ...figures };
  return figures.problem === 'damaged' ? refused('damaged') : undefined;
}

/** `bytes` are only the start of a file that is too large to be a hand-in. */
export async function contentOf(path: string, bytes: Bytes, isWhole: boolean): Promise<Content> {
  if (!bytes.length) return refused('empty');
  const type = sniff(bytes);
  if (type === 'zstd') return refused('log');
  if (typeof type === 'object') {
    if (type.code === 'utf-16') return refused('not-utf8');
    const lookalike = 'looksLike' in type && type.looksLike;
    return refused(lookalike === 'image' || lookalike === 'archive' ? lookalike : 'foreign');
  }
  const text = utf8Text(bytes);
  const work = isWhole && text ? asWork(text) : undefined;
  if (work) return work;
  const opened = await readFile(new Blob([text ?? bytes]));
  if (opened.ok && (kindOf(opened.yaml) || YAML_NAME.test(path)) && (isWhole || opened.yaml !== text)) {
    return { kind: 'lesson', yaml: opened.yaml };
  }
  if (!opened.ok && opened.problem.code === 'is-a-log') return refused('log');
  return refused(!isWhole ? 'too-large' : text === undefined ? 'not-utf8' : 'foreign');
}
