/** Secrets that are known by the name beside them, in settings, code, commands, headers and sentences. */
import { cued, key, textAfter, textBefore, unescaped, type Detector, type Match } from './detector.ts';
import { isAllCapitals, typeOfName } from './secret-names.ts';
import { isSecret, valueAt, type Surroundings, type Value } from './secret-values.ts';

interface NamedValue {
  readonly name: string;
  /** The text before the name, and that between it and the value. */
  readonly before: string;
  readonly link: string;
  readonly value: Value;
}

const endsLine = ({ rest }: Value): boolean => /^(?:[ \t]*(?:$|[\r\n]|[，。；）])|[ \t]+[#;]|["'`]|<\/)/.test(rest);
const ifQuoted = ({ value }: NamedValue): Surroundings | undefined => (value.isQuoted ? 'literal' : undefined);

function surroundingsOfAssignment({ name, before, link, value }: NamedValue): Surroundings | undefined {
  // In `ready ? password : other`, the colon assigns nothing. Nor does the one after a test's verdict.
  if (/\? \S*$/.test(before) && / : $/.test(link)) return;
  if (name === 'PASS' && link.startsWith(':')) return;
  if (/\btype $/.test(before)) return;
  // Two words joined by a colon, as in `"passwd:name"`, are most often one name.
  if (link === ':' && !value.isQuoted && /["':]$/.test(before) && !isAllCapitals(name)) return 'prose';
  // A quote that closes a string is followed by code or JSON, such as `"password=" + typed + "&"`.
  if (value.isQuoted) return /^\s*[+.,;)]\s|^\+\w|^[,}\]]|^\s|\s$/.test(value.text) ? undefined : 'literal';
  const isTight = /^(?:=|:-)$/.test(link);
  const isInConnectionString = isTight && (/=[^\s;]*; ?$/.test(before) || /^; ?\w[\w ]*=/.test(value.rest));
  const isInEnvironment = isTight && (isAllCapitals(name) || name.startsWith('--')) && !/^[,)]/.test(value.rest);
  if ((isInConnectionString || isInEnvironment) && !/^[a-z_][\w.]*[([]|\benv\./.test(value.text)) return 'literal';
  const isCode =
    /\b(?:const|let|var|val|final|return) $/.test(before) ||
    /^(?:this|self)\./.test(name) ||
    (/\w, $/.test(before) && link === ' = ');
  if (isCode) return 'prose';
  return endsLine(value) || (isTight && /^[ &]/.test(value.rest)) ? 'bare' : 'prose';
}

function surroundingsAfterSpace({ name, before, link, value }: NamedValue): Surroundings | undefined {
  const isDirective = /\b(?:ENV|setx|setenv|set(?: -\w+)?) $/.test(before) && name.includes('_');
  if (isDirective || /^(?:requirepass|masterauth|bindpw|rootpw)$/.test(name) || /\blogin \S+\s+$/.test(before))
    return 'bare';
  if (value.isQuoted && (name.startsWith('-') || name === 'PASSWORD')) return 'literal';
  if (/^pass$/i.test(name) || (/#define $/.test(before) && !value.isQuoted)) return;
  // In help text an option is followed by the name of its argument, or by what it does.
  const isArgument = link === ' ' && !/^[A-Z_]+$/.test(value.text) && !/^(?: +[A-Za-z]|[.,])/.test(value.rest);
  if (value.text.startsWith('-')) return;
  return name.startsWith('-') && isArgument ? 'literal' : 'prose';
}

/** An option in a list of arguments, or a call such as `define('DB_PASSWORD', …)`. Any other list is one of names. */
function surroundingsInList({ name, before }: NamedValue): Surroundings | undefined {
  if (name.startsWith('-')) return 'bare';
  if (!/\( ?["']$/.test(before)) return;
  return isAllCapitals(name) ? 'literal' : 'prose';
}

/** In a header, a scheme says that a key follows. */
const SCHEME = /^["']?\]? ?[:=,] ?["'`]?(?:basic|bearer|token|bot|apikey) +/i;

/** What can come between a name and its value. The first that fits is taken. */
const LINKS: readonly (readonly [RegExp, (place: NamedValue) => Surroundings | undefined])[] = [
  [SCHEME, ({ value }) => (/^[\w+/=-]+$/.test(value.text) ? 'literal' : 'bare')],
  // A block of YAML.
  [/^: [>|][+-]?\r?\n[ \t]+/, ({ value }) => (endsLine(value) ? 'bare' : undefined)],
  // A name and a value as two fields: XML attributes, Kubernetes, property lists.
  [/^["']?,?\s+(?:\d+[\t→:]\s*)?["']?value["']? ?[=:] ?/i, ({ value }) => (value.isQuoted ? 'literal' : 'bare')],
  [/^<\/key>\s*<string>/, () => 'literal'],
  [
    /^(?:["']|(?: [\w:]+="[^"]*")*)>\s*(?:<!\[CDATA\[)?/,
    ({ value }) => (/^\s*(?:<\/|\]\]>)/.test(value.rest) ? 'literal' : undefined),
  ],
  // Code: a declaration with a type, a comparison, a fallback, a setter, and a name and a value as two arguments.
  [/^(?:\??: ?[\w&'|[\]<> ]{1,30}| string|\[\d*\]) ?= ?(?=["'`])/, ifQuoted],
  [/^["']?\]? ?[=!]==? ?/, ifQuoted],
  [
    /^(?:["'][\])])? (?:\|\||\?\?|or) (?=["'])/,
    (place) => (/[A-Z_]{6}$/.test(place.name) ? ifQuoted(place) : undefined),
  ],
  [/^ ?= ?ConvertTo-SecureString (?:-String )?/i, ifQuoted],
  [/^\((?=["'])/, (place) => (/(?:^|\.)(?:set|with)\w+$/i.test(place.name) ? ifQuoted(place) : undefined)],
  [/^["'], ?(?=["'])/, surroundingsInList],
  [
    /^["'`]?\]?\*{0,2}[ \t]*(?:=\s+(?=["'])|(?::=|=>|\?=|:-(?=\S)|[=:：＝])(?:\*\*(?= ))?[ \t\u3000]*)/,
    surroundingsOfAssignment,
  ],
  // Sentences and tables.
  [
    /^ ?(?:[设設改][置定]?[为為成]|[是为為係])[:：]? ?/,
    ({ value }) => (value.isQuoted || endsLine(value) ? 'bare' : 'prose'),
  ],
  [
    /^(?: (?:for|of) [\w .-]{1,30}?)? (?:is|was|to)(?: now)?:? |^[*`]{0,2} *\| */,
    ({ name }) => (/^pass$/i.test(name) ? undefined : 'prose'),
  ],
  [/^[ \t]+/, surroundingsAfterSpace],
];

function read(found: RegExpExecArray): Match | undefined {
  const lead = unescaped(textBefore(found, 80));
  let start = lead.length;
  while (start > 0 && /[\w.-]/.test(lead.charAt(start - 1))) start--;
  const before = lead.slice(0, start);
  const name = (/(?:api|access|secret) $/i.exec(before.slice(-7))?.[0] ?? '') + lead.slice(start) + found[0];
  const named = typeOfName(name);
  // The last part of a path names a file or a page.
  if (!named || /[\w"'.]\/$/.test(before)) return;

  const after = textAfter(found);
  for (const [pattern, surroundingsOf] of LINKS) {
    const link = pattern.exec(after)?.[0];
    if (link === undefined) continue;
    const value = valueAt(after.slice(link.length), link === '=' && isAllCapitals(name) && /(?:^|\s)$/.test(before));
    const surroundings = value && surroundingsOf({ name, before, link, value });
    if (!surroundings) return;
    const isDoubtful = named.isDoubtful && !(value.isQuoted && /^pass$/i.test(name) && !link.includes('=='));
    if (!isSecret(value.text, pattern === SCHEME ? 'key' : named.type, isDoubtful ? 'prose' : surroundings)) return;
    // Up to its first dot, as a web token is read where it has no name.
    return key(value.text.startsWith('eyJ') ? value.text.replace(/\..*/, '') : value.text);
  }
  return undefined;
}

const NAME_CUES = [
  'pass',
  'pwd',
  '_pw',
  'psw',
  'psk',
  'bindpw',
  'rootpw',
  'secret',
  'token',
  'key',
  'auth',
  'credential',
  'bearer',
];
/** The rest of the name, and enough of what follows it to pass over most mentions at once. */
const REST_OF_NAME = /[\w-]{0,40}(?<![^\w -]key)(?=[\\"'`\]*<>([?:：=＝\r\n是为為]|[ \t]{1,40}[^\s(){}.,;])/i;

export const NAMED_SECRETS: readonly Detector[] = [
  { ...cued(NAME_CUES, REST_OF_NAME), read },
  { pattern: /[密秘私][码碼钥鑰]|口令|令牌/g, read },
];
