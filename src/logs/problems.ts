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
  | 'gemini-chat'
  | 'api-response'
  | 'not-a-conversation';

/** A file whose maker is known. */
export type OtherFile =
  | 'keys'
  | 'working-file'
  | 'opencode-store'
  | 'opencode-run'
  | 'printed-run'
  | 'qwen-export'
  | 'cursor'
  | 'cline'
  | 'vscode-copilot'
  | 'editor-store'
  | 'har'
  | 'figures'
  | 'hand-in';

export type Limit =
  'dropBytes' | 'textBytes' | 'lineBytes' | 'windowBytes' | 'zipEntries' | 'innerZipBytes' | 'nesting';

/** Why a file, or a whole drop, gave no session. It never holds text or a path from a log. */
export type Problem =
  | { readonly code: 'not-a-log'; readonly looksLike: Lookalike }
  | { readonly code: 'other-file'; readonly is: OtherFile }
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

/** It says what to do instead, and not only that a file is no log, as is true of most in an agent's folder. */
export const isAdvice = (problem: Problem): boolean =>
  problem.code === 'other-file' && problem.is !== 'keys' && problem.is !== 'working-file';

/** The kinds of problem among many files, each once, and those that may hide a log first. Advice stands alone. */
export function distinctProblems(problems: readonly Problem[]): Problem[] {
  const kinds = new Map(problems.map((problem) => [JSON.stringify({ ...problem, line: undefined }), problem]));
  const rank = ({ code }: Problem) => (code === 'empty' ? 2 : code === 'not-a-log' || code === 'other-file' ? 1 : 0);
  const sorted = [...kinds.values()].sort((a, b) => rank(a) - rank(b));
  return sorted.some(isAdvice) ? sorted.filter((problem) => isAdvice(problem) || !rank(problem)) : sorted;
}
