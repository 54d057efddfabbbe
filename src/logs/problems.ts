/** What a file that is not a log appears to be. */
export type Lookalike =
  | 'text'
  | 'json'
  | 'web-page'
  | 'pdf'
  | 'image'
  | 'office'
  | 'database'
  | 'archive'
  | 'binary'
  | 'claude-stream'
  | 'codex-exec'
  | 'prompt-history'
  | 'chat-export'
  | 'api-response'
  | 'not-a-conversation';

export type Limit =
  'dropBytes' | 'textBytes' | 'lineBytes' | 'windowBytes' | 'zipEntries' | 'innerZipBytes' | 'nesting';

/** Why a file, or a whole drop, gave no session. It never holds text or a path from a log. */
export type Problem =
  | { readonly code: 'not-a-log'; readonly looksLike: Lookalike }
  | { readonly code: 'over-limit'; readonly limit: Limit; readonly most: number }
  | { readonly code: 'broken-json'; readonly line?: number }
  | { readonly code: 'no-files' }
  | { readonly code: 'empty' }
  /** The files are logs, but hold only bookkeeping. */
  | { readonly code: 'no-conversation' }
  | { readonly code: 'utf-16' }
  | { readonly code: 'not-utf-8' }
  /** A browser says no more than this of a file that is protected, or has changed since it was chosen. */
  | { readonly code: 'unreadable' }
  | { readonly code: 'forbidden' }
  | { readonly code: 'vanished' }
  | { readonly code: 'damaged' }
  | { readonly code: 'zip-encrypted' }
  | { readonly code: 'zip-method' }
  /** Our own bug, or a device that ran out of memory. */
  | { readonly code: 'crashed' };

export const notALog = (looksLike: Lookalike): Problem => ({ code: 'not-a-log', looksLike });

/** From the error of a browser or of Node. Its message is left behind, since it can hold a path. */
export function readFailure(error: unknown): Problem {
  const { name, code } = Object(error);
  if (name === 'NotFoundError' || code === 'ENOENT') return { code: 'vanished' };
  return { code: code === 'EACCES' || code === 'EPERM' ? 'forbidden' : 'unreadable' };
}

/** The kinds of problem among many files, each once, and those that may hide a log first. */
export function distinctProblems(problems: readonly Problem[]): Problem[] {
  const kinds = new Map(problems.map((problem) => [JSON.stringify({ ...problem, line: undefined }), problem]));
  const rank = ({ code }: Problem) => (code === 'empty' ? 2 : code === 'not-a-log' ? 1 : 0);
  return [...kinds.values()].sort((a, b) => rank(a) - rank(b));
}
