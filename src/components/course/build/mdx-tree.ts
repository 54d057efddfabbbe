/** An MDX file as a plain tree. Astro compiles it, and its tags are left as names for the outline to interpret. */
import { Fragment } from 'astro/jsx-runtime';

export interface MdxNode {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, unknown>>;
  readonly children: readonly (MdxNode | string)[];
}

interface Compiled {
  Content(props: { components: Record<string, string> }): unknown;
}

const files = import.meta.glob<Compiled>('/src/content/**/*.mdx');

function nodesOf(element: unknown): MdxNode['children'] {
  if (Array.isArray(element)) return element.flatMap(nodesOf);
  if (typeof element === 'string' || typeof element === 'number') return [String(element)];
  if (!element || typeof element !== 'object') return [];
  const { type, props } = element as { type: unknown; props: Record<string, unknown> };
  const { children, ...attributes } = props;
  if (type === Fragment) return nodesOf(children);
  if (typeof type !== 'string') throw new Error('MDX cannot import a component. See docs/lessons.md for the tags.');
  return [{ tag: type, attributes, children: nodesOf(children) }];
}

/** `path` is from the project's root. A tag that is not among `tags` is an error. */
export async function mdxTree(path: string, tags: readonly string[]): Promise<MdxNode[]> {
  const file = await files[`/${path}`]?.();
  if (!file) throw new Error(`There is no ${path}.`);
  const nodes = nodesOf(file.Content({ components: Object.fromEntries(tags.map((tag) => [tag, tag])) }));
  return nodes.filter((node) => typeof node !== 'string');
}

export const attributeOf = (node: MdxNode, name: string): string => String(node.attributes[name] ?? '');

/** Every node with one of these tags, in the order of the text. */
export const findAll = (nodes: MdxNode['children'], ...tags: string[]): MdxNode[] =>
  nodes.flatMap((node) =>
    typeof node === 'string' ? [] : [...(tags.includes(node.tag) ? [node] : []), ...findAll(node.children, ...tags)],
  );
