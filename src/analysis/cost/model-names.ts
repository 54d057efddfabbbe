/** One model has many names, since each gateway and cloud wraps the maker's name in its own way. */

/** What a request is called when its log names no model. */
export const UNNAMED = 'unnamed';

const LONGEST_NAME = 200;

/** These run a model on the user's own computer, often a small one under a large one's name. */
const LOCAL_ROUTE = /^(ollama(_chat)?|lm[-_]?studio)\//i;

/** A name without the gateway, ARN or folder before it, which can hold an account's number or a person's name. */
export function withoutRoute(logged: string | undefined): string {
  const name = (logged ?? '').slice(-LONGEST_NAME).trim();
  const last = name.split(/[/\\,]/).at(-1);
  return last ? (LOCAL_ROUTE.exec(name)?.[0] ?? '') + last : UNNAMED;
}

type Rewrite = readonly [from: RegExp, to: string];

const MAKERS = 'anthropic|openai|google|qwen|zai|minimax|moonshot|moonshotai|mistral|xai';
const EFFORTS = 'minimal|low|medium|high|xhigh';
const ROUTING = 'nitro|floor|exacto|online|beta';

/** In order. None of them may remove a part that tells two models, or two prices, apart. */
const RESPELLINGS: readonly Rewrite[] = [
  // OpenRouter and OpenCode charge nothing for these, whatever the model.
  [/^(.*[:-]free|big-pickle)$/, 'free'],
  // A context size, a reasoning effort or a wish about routing.
  [new RegExp(`(\\[\\d+[km]\\]|[:(](${EFFORTS})\\)?|:(${ROUTING}))+$`), ''],
  [/:thinking$/, '-thinking'],
  // Bedrock: us.anthropic.claude-opus-4-6-v1, openai.gpt-oss-120b-1:0, deepseek.v3.2.
  [/-v?\d:\d(:\d+k)?$/, ''],
  [new RegExp(`^([a-z-]+\\.)?(${MAKERS})[.:](?=[a-z]+[-\\d])`), ''],
  [/^([a-z-]+\.)?deepseek(\.|:deepseek-)/, 'deepseek-'],
  [/^(azure|bedrock|vertex|databricks|antigravity)-/, ''],
  // Vertex: claude-3-5-sonnet-v2@20241022, kimi-k2-thinking-maas.
  [/@(default|latest)$|-maas$/, ''],
  [/^(claude-.+?)-v\d(?=@|$)/, '$1'],
  // Version 4.6 is also written 4-6, 4_6 and, by Fireworks, 4p6.
  [/[@_ ]|(?<=\d)[.p](?=\d)/g, '-'],
  // Short names in Copilot and OpenCode.
  [/^(claude-.+)-1m(-internal)?$/, '$1'],
  [/^claude-opus-41$/, 'claude-opus-4-1'],
  [/^k2-(?=\d)/, 'kimi-k2-'],
  [/^grok-code$/, 'grok-code-fast-1'],
  // Claude's family comes before or after its version, and 4.0 is 4.
  [/^claude-(\d+(?:-\d{1,2})?)-([a-z]+)/, 'claude-$2-$1'],
  [/^(claude-[a-z]+-\d+)-0\b/, '$1'],
];

/** How hard a model thought, and which release it was. Such a name may have a price of its own, which comes first. */
const SHORTENINGS: readonly Rewrite[] = [
  [/-thinking$/, ''],
  [new RegExp(`^((?:gpt|gemini|claude)-.+)-(${EFFORTS})$`), '$1'],
  [/-(20\d\d-?\d\d-?\d\d|latest)$/, ''],
  [/^(gemini-.+?)-(\d\d-\d\d|\d\d-20\d\d|00\d)$/, '$1'],
  [/^(gemini-.+)-preview$/, '$1'],
];

/** The one spelling that all names of a model's release share. It is for comparing, and not for showing. */
export const spellingOf = (logged: string | undefined): string =>
  RESPELLINGS.reduce((name, [from, to]) => name.replace(from, to), withoutRoute(logged).toLowerCase());

/** The spellings under which to look for a model, the most exact first. */
export function spellingsOf(logged: string | undefined): string[] {
  let name = spellingOf(logged);
  return [name, ...SHORTENINGS.map(([from, to]) => (name = name.replace(from, to)))];
}
