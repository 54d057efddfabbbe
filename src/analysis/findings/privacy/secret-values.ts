/** Tells a secret from the other things that stand beside its name: variables, types, placeholders and prose. */

/** A person chose a `password`, and a `key` is said to be secret. A `token` may be harmless, so it must look random. */
export type SecretType = 'password' | 'key' | 'token';

/** A `literal` cannot be code. A `bare` word could be a setting or a variable, and in `prose` most words are neither. */
export type Surroundings = 'literal' | 'bare' | 'prose';

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** The words of a name, in whichever case and with whichever separators it is written. */
export const wordsOf = (name: string): string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());

const NOT_VALUES = wordSet(`
  true false yes no on off null nil none undefined void never any unknown string str text char varchar bytes bool boolean
  number int object function required optional empty unset missing hidden masked redacted filtered removed encrypted
  hashed plain plaintext enabled disabled default include omit inherit read write bearer basic auto prompt ask stdin
  todo tbd fixme changeme placeholder example dummy value bcrypt argon2 argon2id scrypt pbkdf2 md5 sha1 sha256 sha512
  uint8array base64 utf8 oauth2 ed25519 passwort kennwort senha wachtwoord
`);
/** A value made only of these is a label or the name of a field. */
const LABEL_WORDS = wordSet(`
  password passwd pass pwd passphrase token key credentials auth authorization api access refresh client private db
  user new old current confirm confirmation reset forgot change show hide enter invalid wrong input field id x the
  same origin secure
`);
/** A bare word with one of these in it is a variable or a type. */
const CODE_WORDS = wordSet(`
  secrets digest object str string type schema option options opts config conf cfg settings env args argv params props state
  data form body req request self this ctx raw hash hashed plain encrypted encoded decoded value val result text
  default stored saved generated temp tmp pw creds credential buffer bytes var vars local
`);

const PLACEHOLDER = new RegExp(
  [
    // Variables, substitutions and formats.
    /^\$(?:[A-Za-z_]+\d?(?:$|[_:[./-])|[A-Z][A-Z_\d]*$|\d$)|[$#]\{|\$\(|\{\{|^%(?:\w+%|\(|[a-z]\b)|^@\w+@$/,
    /^[<[{(]|^[:@!*&][A-Za-z_]+$|^__\w+__$|^ENC[[(]/,
    // Text that was left out.
    /^(.)\1+$|\.\.\.|…|\*\*\*|[xX]{4}|•/,
    // Where it is kept, or where it is typed.
    /^(?:~|\.{1,2})?\/[\w.-]+(?:\/[a-z.]|$)|^[A-Z]:\\|^\w+:\/\/|^(?:arn|env|file|vault):|^[#.][a-z][a-z_-]+$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** A dollar sign that stands for the S of a word, as in `$uperSecret`, and so begins no variable. */
const DOLLAR_AS_S =
  /^\$(?:uper|ecret|ecur[ei]|ummer|pring|unshine|unny|hadow|trong|ystem|erver|chool|tudent|imple|occer)/i;
const INVITATION =
  /^(?:your(?:[_ -]|pass|api|secret|token|key)|(?:change|replace)[_-]?(?:me|this|it|with))|^(?:insert|enter|put|paste|example|placeholder)[_ -]|[_ -]here$/i;
/** The name of a variable, of an action or of a type, or a form's rules. */
const REFERENCE =
  /^[A-Z_]+_(?:PASS\w*|KEY|TOKEN|SECRET)$|^[a-z]+[/.[][A-Za-z=/-]*(?:[Pp]assword|secret)|^\w*PrivateKey$|^(?:required|nullable)\|/;
const SENTENCE = /^[A-Z][a-z]* [a-z]|[.:?]$|pass|token|secret|key|\b(?:a|an|the|is|be|to|of|or|not|no|must|at)\b/;
const EXPRESSION = /^[\w$@.:>?!&*-]*[([<]|^[!&*@]+[a-z_.]+$|^[/=>|+\\:)-](?![\w+/]{8})/i;
const MEMBER = /^[a-z_$@][\w$]*(?:(?:[?!]?\.|->|::)#?[a-z_$][\w$]*)+!?$/i;

const SHORTEST = { password: 4, key: 8, token: 12 };

/** One digit is not enough, since names in code often end in one. Nor are words with a year or a version among them. */
const looksRandom = (value: string): boolean =>
  /^[\w+/=.~:|-]+$/.test(value) &&
  (value.match(/[A-Za-z\d]{8,}/g) ?? []).some(
    (run) => /[a-z]/i.test(run) && (/\d.*\d/.test(run) || (run.length >= 20 && wordsOf(run).length > run.length / 3)),
  );

/** Whether it looks like a password that someone chose, and not like an ordinary word. */
const looksChosen = (value: string): boolean =>
  /^\d{6,}$|^(?:[A-Z][a-z]{2,}){3,}$/.test(value) ||
  (value.length > 5 &&
    /[a-z]/i.test(value) &&
    /\d|.[!@#$%^&*]./.test(value) &&
    !/^[\d.+-]+-?[a-z]+$|^v?\d+\./.test(value));

function isVariable(value: string, words: readonly string[], type: SecretType): boolean {
  // People write a password in capitalised words, and programmers write a variable with a small first letter.
  if (type === 'password' && /^(?:[A-Z][a-z]+)+\d?$/.test(value)) return words.some((word) => CODE_WORDS.has(word));
  const hasCodeWord = words.some(
    (word) => CODE_WORDS.has(word) || LABEL_WORDS.has(word) || /^secret$|^db(?:pass|pw)/.test(word),
  );
  if (MEMBER.test(value)) return !/\d/.test(value) || (hasCodeWord && value.length < 40);
  if (!/^[A-Za-z_]+\d?$/.test(value) && !/^[a-z]+(?:_[a-z]+\d*)+$/.test(value)) return false;
  return hasCodeWord || /^_|^[A-Z]+_[A-Z_\d]+$/.test(value);
}

export function isSecret(value: string, type: SecretType, surroundings: Surroundings): boolean {
  if (value.length < SHORTEST[type] || !/[A-Za-z\d]/.test(value)) return false;
  // Words in another script are most often a translated label.
  if (/[^ -~]/.test(value) && !/^\S*[A-Za-z]\d\S*$/.test(value)) return false;
  const spelled = DOLLAR_AS_S.test(value) ? `S${value.slice(1)}` : value;
  if (NOT_VALUES.has(value.toLowerCase()) || PLACEHOLDER.test(spelled) || INVITATION.test(value)) return false;
  const words = wordsOf(value);
  const isLabel = /^[A-Za-z _.:-]+$/.test(value) && words.every((word) => LABEL_WORDS.has(word));
  if (isLabel || REFERENCE.test(value)) return false;
  if (surroundings !== 'literal' && (EXPRESSION.test(value) || isVariable(value, words, type))) return false;
  if (type === 'token' || (type === 'key' && surroundings === 'prose'))
    return value.length >= SHORTEST.token && looksRandom(value);
  if (value.includes(' ')) return type === 'password' && !/[=(),;<>{}]/.test(value) && !SENTENCE.test(value);
  return surroundings !== 'prose' || looksChosen(value);
}

export interface Value {
  readonly text: string;
  readonly isQuoted: boolean;
  /** What follows it, beginning with any punctuation. */
  readonly rest: string;
}

const QUOTED = /^(?:[bru@]?("""|'{3}|["'`])(.*?)\1(?![A-Za-z\d])|[“‘「](.*?)[”’」])/;
/** ASCII without spaces or quotes, up to the end of an XML element. */
const WORD = /^(?:(?!<\/|\]\]>)[!#-&(-_a-~])+/;
/** Where the next setting, field or argument begins. */
const NEXT = /[;&,]\w[\w ]{0,30}=|,\w{1,30}:|,[\w.]{1,40}[(=!]|\}[,;)]|\):/;

/** The value with which `text` begins. `standsAlone` says that no other setting can follow it without a space. */
export function valueAt(text: string, standsAlone = false): Value | undefined {
  const quoted = QUOTED.exec(text);
  if (quoted) return { text: quoted[2] ?? quoted[3] ?? '', isQuoted: true, rest: text.slice(quoted[0].length) };
  const [word = ''] = WORD.exec(text) ?? [];
  const next = standsAlone ? -1 : text.search(NEXT);
  const bare = word
    .slice(0, next < 0 ? undefined : next)
    .replace(/(?<![,;.)\]}\\])[,;.)\]}\\]+$/, (end) => (end === '...' ? end : ''));
  return bare ? { text: bare, isQuoted: false, rest: text.slice(bare.length) } : undefined;
}
