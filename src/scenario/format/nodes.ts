/** A pass over the YAML itself, for what is no longer visible once it has become plain data. */
import { isAlias, isMap, isNode, isPair, isScalar, visit, type Document, type Scalar } from 'yaml';
import { locales } from '#i18n/locales.ts';
import { LIMITS } from '../limits.ts';
import { BUILT_IN_TOOLS } from '../tools/index.ts';
import { takesText } from '../tools/tool.ts';
import { overLimit, type Cause } from './problems.ts';

/** Under any other key, 450.50 and true are text, and stay exactly as they were typed. */
const NOT_TEXT = new Set([
  ...['version', 'contextWindow', 'block', 'minimum', 'requests', 'passed', 'failed', 'httpError'],
  ...['readBeforeEdit', 'writes', 'stopTurn', 'endSession'],
  // The last two are arguments of dsh's own bash tool, for a scenario that is served to it.
  ...['offset', 'limit', 'replace_all', 'timeoutMs', 'run_in_background'],
]);

/** Below these an author chooses the keys, and every value is text. */
const ALL_TEXT = ['files', 'skills', 'mcp'];

/** The keys that lead to a call's own, with lists left out: through turns, continuations and subagents. */
const TO_A_CALL = /^turns\nreplies\n(?:if(?:Ok|Failed|Denied)\n|calls\nsubagent\nreplies\n)*calls\n/;

/** Whether a number or a boolean stays one, at the end of these keys and lists. */
function keepsType(document: Document, ancestors: readonly unknown[]): boolean {
  const keys = ancestors.filter(isPair).map(({ key }) => String(key));
  const [last = '', parent] = [keys.at(-1), ancestors.at(-1)];
  if (ALL_TEXT.includes(keys[0] ?? '')) return false;
  if (keys[0] === 'ownTools') return keys.length === 3 ? last === 'outbox' : keys.length === 5 && last === 'optional';
  const route = keys.join('\n');
  if (!TO_A_CALL.test(route)) return isPair(parent) && NOT_TEXT.has(last);

  const [tool = '', name, ...deeper] = route.replace(TO_A_CALL, '').split('\n');
  if (name === undefined) return tool === 'fails';
  if (tool === 'changes' || locales.some((locale) => locale === last)) return false;
  // A subagent's replies have keys of their own.
  if (tool === 'subagent' && name === 'replies') return isPair(parent) && NOT_TEXT.has(last);
  if (deeper.length || !isPair(parent)) return true;
  const valueIn = (node: unknown, key: string): unknown => {
    const value = isMap(node) ? node.get(key) : undefined;
    return isAlias(value) ? value.resolve(document) : value;
  };
  const own = ['ownTools', tool].reduce(valueIn, document.contents);
  if (!own) {
    const isText = takesText(BUILT_IN_TOOLS.get(tool), name);
    return isText === undefined ? NOT_TEXT.has(name) : !isText;
  }
  const parameter = ['parameters', name].reduce(valueIn, own);
  return !parameter || (valueIn(parameter, 'type') ?? 'text') !== 'text';
}

type NodeFault = readonly [cause: Cause, offset: number];

const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

/** Valid YAML that would silently mean something else than was meant. */
function misreading(node: Scalar, source: string): NodeFault | undefined {
  if (node.type !== 'PLAIN' || typeof node.value !== 'string' || !node.value) return undefined;
  if (/^(“[^”]*”|‘[^’]*’)$/.test(node.value)) return [{ code: 'smart-quotes' }, startOf(node)];
  const end = node.range?.[1] ?? 0;
  return /^ #[^\s#]/.test(source.slice(end, end + 3)) ? [{ code: 'cut-by-comment' }, end + 1] : undefined;
}

/** The library's own check for this takes quadratic time. */
function repeatedKey(keys: readonly unknown[]): NodeFault | undefined {
  const seen = new Set<string>();
  const repeated = keys.find((key) => seen.size === seen.add(String(key)).size);
  return repeated === undefined ? undefined : [{ code: 'duplicate-key' }, startOf(repeated)];
}

/** Turns numbers back into text where text is wanted, and stops at the first node that is at fault. */
export function reviewNodes(document: Document, source: string): NodeFault | undefined {
  let fault: NodeFault | undefined;
  let aliases = 0;
  visit(document, (_, node, ancestors) => {
    // A map and its pair are both ancestors.
    if (ancestors.length > LIMITS.depth * 2) fault = [overLimit('depth'), startOf(node)];
    else if (isMap(node)) fault = repeatedKey(node.items.map(({ key }) => key));
    else if (isAlias(node)) {
      if (++aliases > LIMITS.aliases) fault = [overLimit('aliases'), startOf(node)];
      else if (!node.resolve(document)) fault = [{ code: 'unknown-alias' }, startOf(node)];
    } else if (isScalar(node)) {
      const isTyped = node.value !== null && typeof node.value !== 'string';
      if (isTyped && !keepsType(document, ancestors)) node.value = node.source;
      fault = misreading(node, source);
    }
    return fault && visit.BREAK;
  });
  return fault;
}
