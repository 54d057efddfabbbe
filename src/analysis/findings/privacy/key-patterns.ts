/** Keys that are known by their own shape, and passwords that are known by their place in an address or a command. */
import { cued, key, startsWord, textAfter, unescaped, type Detector } from './detector.ts';
import { isSecret, valueAt } from './secret-values.ts';

/** The longer of two that begin alike comes first. */
const VENDOR_PREFIXES = `sk-ant- sk-proj- sk- sk_live_ sk_test_ rk_live_ rk_test_ whsec_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_
  glpat- xoxa- xoxb- xoxp- xoxr- xoxs- hf_ npm_ gsk_ xai- pypi- dckr_pat_ GOCSPX- AKIA ASIA AIza LTAI AKID eyJ`;

const vendorKey: Detector = {
  ...cued(VENDOR_PREFIXES.split(/\s+/), /[\w-]{16,200}/),
  read(found) {
    const [value, prefix = ''] = found;
    const rest = value.slice(prefix.length);
    // Words joined by dashes are a name, such as a CSS class or `npm_config_user_agent`.
    if (
      !startsWord(found) ||
      !(/\d/.test(rest) || /[A-Za-z]{16}/.test(rest) || /[A-Z]{3}[a-z]|[a-z][A-Z]{2}/.test(rest))
    )
      return;
    if (/^A[KS]IA/.test(prefix) && !/^[A-Z\d]{16}$/.test(rest)) return;
    if (/^(?:npm|hf|gsk)_/.test(prefix) && rest.includes('_')) return;
    // Any JSON in base64 begins like this; only a web token has a dot after it.
    if (prefix === 'eyJ' && found.input[found.index + value.length] !== '.') return;
    return key(value, prefix);
  },
};

const privateKey: Detector = {
  ...cued(['PRIVATE KEY'], /(?: BLOCK)?-----(?:\s|\\[nr]){1,8}(?:\d{1,6}[\t→:] ?)?([A-Za-z\d+/]{16,200})/),
  read: ([, , value = '']) => key(value, 'PRIVATE KEY '),
};

const passwordAt = (text: string) => {
  const value = valueAt(text);
  return value && isSecret(value.text, 'password', 'literal') ? key(value.text) : undefined;
};

const inAddress: Detector = {
  // The last @ before the host ends the password, which may hold one of its own.
  pattern: /:\\?\/\\?\/[\w.%+@-]{0,64}:([^\s/"'<>\\]{3,100})@(?=[\w[$])|:([^\s/:"'<>@]{3,100})@tcp\(/g,
  read: ([, inUrl, inGo]) => passwordAt(inUrl ?? inGo ?? ''),
};

/** What comes just before the password, for each command that takes one without calling it that. */
const OPTIONS = {
  'mysql mysqldump mysqladmin mysqlimport mariadb 7za unrar': / -p(?=\S)/,
  'sshpass mongosh mongo mongodump mongorestore': / -p ?/,
  login: / -p /,
  'sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub ipmitool': / -P ?/,
  'redis-cli': / -a /,
  'ldapsearch ldapadd ldapmodify': / -w ?/,
  curl: / (?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{1,64}:/,
  smbclient: / -U ?["']?[^\s%]{1,64}%/,
  htpasswd: / -[a-zA-Z]{0,4}b[a-zA-Z]{0,4} \S{1,99} \S{1,64} /,
  sqlplus: / \w{1,64}\//,
  openssl: / (?:-k |pass:)/,
};
const OPTION_OF = new Map(
  Object.entries(OPTIONS).flatMap(([commands, option]) => commands.split(' ').map((command) => [command, option])),
);

const inCommand: Detector = {
  ...cued([...OPTION_OF.keys()], /(?:\.exe)?(?= )/),
  read(found) {
    const [, command = ''] = found;
    if (!startsWord(found)) return;
    // A backslash carries a command on to the next line, and is lost with the escapes of JSON.
    const [line = ''] = textAfter(found)
      .replace(/\\\r?\n| \r?\n /g, ' ')
      .split(/[\r\n]| (?:&&|\|)|; /, 1);
    const option = OPTION_OF.get(command)?.exec(line);
    // In `docker run --name mysql -p3306:3306`, the option is Docker's.
    const rest = option && line.slice(option.index + option[0].length);
    return rest && !/^(?:-|[\d.]{2,15}:\d)/.test(rest) ? passwordAt(rest) : undefined;
  },
};

const piped: Detector = {
  ...cued(['echo '], /(?:-n )?(\S{4,100}) ?\| ?(?:sudo -S|(?:sudo )?(chpasswd)|[^\n|]{0,100}--password-stdin)/),
  read: ([, , value = '', withUser]) => passwordAt(unescaped(value).replace(withUser ? /[\w.-]{1,64}:/ : '', '')),
};

const inSql: Detector = {
  ...cued(['identified '], /(?:with \w{1,40} )?by (?=\\?["'])/i),
  read: (found) => passwordAt(textAfter(found)),
};

/** A token can stand alone where an address has its user. */
const asUser: Detector = {
  ...cued(['://'], /([\w-]{20,200})@/),
  read: ([, , value = '']) => (isSecret(value, 'token', 'literal') ? key(value) : undefined),
};

const inCookie: Detector = {
  ...cued(['cookie'], /\\?["']?: /i),
  read(found) {
    const [, value = ''] = /^.*?(?:sess|sid|jwt)[\w.-]{0,20}=([\w%.+/=-]+)/i.exec(textAfter(found)) ?? [];
    return isSecret(value.replaceAll('%', ''), 'token', 'literal') ? key(value) : undefined;
  },
};

export const KEY_DETECTORS = [vendorKey, privateKey, inAddress, asUser, inCommand, piped, inSql, inCookie];
