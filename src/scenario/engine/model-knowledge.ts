/** What can be known from the blocks of a request, and from nothing else. */
import { textOf } from '#session/parts.ts';
import type { MessageKind, Part, ToolDefinition } from '#session/types.ts';

export interface SeenBlock {
  readonly kind: MessageKind;
  readonly parts: readonly Part[];
}

export interface Known {
  readonly tools: readonly ToolDefinition[];
  /** Words that look like the names of files. */
  readonly paths: readonly string[];
  /** The lines of each file as it was last read, under its name in `paths`. The latest read is last. */
  readonly files: ReadonlyMap<string, readonly string[]>;
}

const MOST_PATHS = 8;
const FILE_NAME = /(?<![\w./-])[\w-]+(?:[./][\w-]+){0,8}\.[a-z]{1,5}(?![\w(/])/g;
const READ_RESULT = /^<path>(.*)<\/path>\n<type>file<\/type>\n<content>\n(\d+: [^]*)\n\n(\(.*\))\n<\/content>$/;

/** The file that a `read` result shows, without the tags around it. */
export function fileIn(block: SeenBlock): { path: string; numbered: string; isWhole: boolean } | undefined {
  const [, path, numbered, footer] = (block.kind === 'result' && READ_RESULT.exec(textOf(block.parts))) || [];
  return path && numbered ? { path, numbered, isWhole: footer?.startsWith('(End') === true } : undefined;
}

/** The fullest of `names` that stands for an absolute path, or else the path itself. */
const nameFor = (path: string, names: readonly string[]): string =>
  names.filter((name) => path.endsWith(`/${name}`)).sort((a, b) => b.length - a.length)[0] ?? path;

function namesIn(block: SeenBlock): string[] {
  // In code, `item.price` looks like a file's name too.
  if (fileIn(block)) return [];
  const asked = block.parts.flatMap((part) => {
    const { file_path: path } = (part.type === 'call' ? part.arguments : {}) as { file_path?: unknown };
    return typeof path === 'string' && path ? [path] : [];
  });
  return [...(textOf(block.parts).match(FILE_NAME) ?? []), ...asked];
}

export function knownFrom(blocks: readonly SeenBlock[]): Known {
  const names = [...new Set(blocks.flatMap(namesIn))];
  const files = new Map<string, string[]>();
  for (const { path, numbered } of blocks.flatMap((block) => fileIn(block) ?? [])) {
    const name = nameFor(path, names);
    files.delete(name);
    files.set(name, numbered.replace(/^\d+: /gm, '').split('\n'));
  }
  return {
    tools: blocks.flatMap(({ parts }) => parts.flatMap((part) => (part.type === 'tool' ? [part.definition] : []))),
    paths: [...new Set([...names.slice(-MOST_PATHS), ...files.keys()])],
    files,
  };
}

export type Loss = { readonly what: MessageKind | 'nothing' } | { readonly what: 'file'; readonly path: string };

/** What the model no longer knows once this block is dropped and only `kept` remain. */
export function lossOf(block: SeenBlock, kept: readonly SeenBlock[]): Loss {
  const same = JSON.stringify(block);
  if (kept.some((other) => JSON.stringify(other) === same)) return { what: 'nothing' };
  const file = fileIn(block);
  return file ? { what: 'file', path: nameFor(file.path, knownFrom(kept).paths) } : { what: block.kind };
}
