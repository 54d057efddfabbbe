/** Which names hold a secret, in whichever case and with whichever prefix or suffix they are written. */
import { wordSet, wordsOf, type SecretType } from './secret-values.ts';

const PASSWORD_WORD =
  /(?:pass(?:word|wd|phrase|code)|pswd)$|^(?:db|ssh|root|admin|user|smtp|store|key|require|bind)(?:pass|pwd?)$|^masterauth$/;
/** These are also a step of a compiler, a test's result, the working folder and a family of ciphers. */
const SHORT_PASSWORD_WORDS = wordSet('pass pwd pw psw psk');
const ACCOUNTS = wordSet(`
  db database sql mysql pg postgres redis mongo rabbitmq ldap smtp mail email ftp ssh vpn wifi proxy admin root user
  login account auth app
`);
const KEY_WORD = /secret$|^(?:api|access|secret|private|app)key$|^(?:auth|access|api)token$/;
const KEY_QUALIFIERS = wordSet(
  'api access secret private auth app account master signing encryption license subscription',
);
/** A name that ends in one of these still names the secret itself, and not something about it. */
const SAME_THING = wordSet('prod production dev development test staging local old new value base key admin root hex');
/** A name with one of these after the secret's word is about the secret. */
const ABOUT = wordSet(`
  file path dir url uri endpoint name id ids arn ref type field label selector regex pattern policy error message length
  len size count min max limit ttl expiry expires at date version algorithm method prefix hash digest address
  mgr manager
`);
/** A key or token of these kinds gives nothing away. */
const NOT_SECRET = wordSet(
  'public pub publishable cache page next continuation idempotency site gpg existing eos bos pad',
);
const CHINESE_KEY = /[钥鑰]|令牌/;

/** As an environment variable is, perhaps on a removed line of a diff. */
export const isAllCapitals = (name: string): boolean => /^-?[A-Z][A-Z\d_]+$/.test(name);

function typeOfWord(words: readonly string[], index: number, name: string): SecretType | undefined {
  const [word = '', previous = ''] = [words[index], words[index - 1]];
  if (PASSWORD_WORD.test(word) || SHORT_PASSWORD_WORDS.has(word)) return 'password';
  if (KEY_WORD.test(word)) return 'key';
  if (word !== 'key' && word !== 'token')
    return /^(?:auth|authorization|bearer|credentials?)$/.test(word) ? 'token' : undefined;
  if (KEY_QUALIFIERS.has(previous)) return 'key';
  if (word === 'token') return isAllCapitals(name) ? 'key' : 'token';
  return isAllCapitals(name) && index > 0 ? 'token' : undefined;
}

/** What a name holds, by its last word that names a secret. With `isDoubtful`, the value must look like one too. */
export function typeOfName(name: string): { type: SecretType; isDoubtful: boolean } | undefined {
  if (/[^ -~]/.test(name)) return { type: CHINESE_KEY.test(name) ? 'key' : 'password', isDoubtful: false };
  const words = wordsOf(name);
  for (let index = words.length - 1; index >= 0; index--) {
    const type = typeOfWord(words, index, name);
    if (!type) continue;
    const after = words.slice(index + 1).filter((word) => !SAME_THING.has(word) && !/^\d/.test(word));
    if (after.some((word) => ABOUT.has(word))) return;
    const [word = '', previous = ''] = [words[index], words[index - 1]];
    if (type !== 'password' && NOT_SECRET.has(previous)) return;
    const isShort = SHORT_PASSWORD_WORDS.has(word) && !ACCOUNTS.has(previous);
    if (isShort && after.length) return;
    const hasOtherSense = isShort && !isAllCapitals(name) && (previous !== '' || word === 'pass');
    return { type, isDoubtful: after.length > 0 || hasOtherSense };
  }
  return undefined;
}
