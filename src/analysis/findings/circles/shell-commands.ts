/** What can be told about a shell command without running it. Some agents do all of their reading this way. */
import type { Fields } from '../../calls/call-arguments.ts';

const starting = (commands: string): RegExp => new RegExp(`^(?:${commands.trim().split(/\s+/).join('|')})(?: |$)`, 'i');

const LOOKING = starting(String.raw`
  cat bat head tail less more nl wc od xxd ls dir tree find fd stat file du df pwd cd which where whereis type realpath
  readlink basename dirname [ef]?grep rg ag sed awk jq cut tr sort uniq column diff cmp echo printf true test \[ date
  sleep start-sleep whoami id uname printenv env$ ps pgrep lsof (?:md5|sha\d*)sum (?:get|select|test|measure|format)-\w+
  \S+\s(?:--version|--help)$ (?:node|npm|python3?)\s-v$ (?:npm|pnpm|yarn|pip3?)\s(?:ls|list|view|show|why|config\sget)
  git(?:\s--no-pager|\s-C\s\S+)*\s(?:status|diff|log|show|blame|grep|ls-files|rev-parse|branch$|remote\s-v|stash\slist)
`);
const WRITING = starting(String.raw`
  cp mv rm mkdir touch tee ln chmod patch apply_patch (?:set|add|new|remove|copy|move)-\w+
  (?:sed|perl|awk)\s(?:.*\s)?(?:-[a-z]*i\S*|--in-place\S*) find\s.*\s-(?:delete|exec\S*) sort\s(?:.*\s)?-o
  git\s(?:commit|stash(?!\slist)|merge|rebase|pull|apply|switch|revert|cherry-pick|checkout\s-b)
  (?:npm|pnpm|yarn|pip3?|cargo)\s(?:i|install|add|remove|uninstall|update)
`);
const QUOTED = /'[^']*'|"[^"]*"/g;
const HARMLESS_REDIRECTION = /[\d&]?>>? ?(?:&\d|\/dev\/null|\$null)/g;
const RESTORING = /^git (?:(?:checkout|restore)(?: HEAD)?(?: --)? (?!-)(.+)|reset --hard(?: HEAD)?)$/;
/** Only the start of a longer command is read, and it is never taken for one that only looks. */
const LONGEST = 2000;

/** Codex gives a list, which is often a shell, its option and the script. */
export function commandIn(fields: Fields): string {
  const command = fields['command'] ?? fields['cmd'] ?? fields['input'];
  if (!Array.isArray(command)) return typeof command === 'string' ? command : '';
  const words = command.filter((word) => typeof word === 'string');
  return words.slice(/^(?:-l?c|-command|\/c)$/i.test(words[1] ?? '') ? 2 : 0).join(' ');
}

/** The simple commands of a script. Inside quotes, the shell's own signs are only text. */
const piecesOf = (command: string): string[] =>
  command
    .slice(0, LONGEST)
    .replaceAll('\\"', '')
    .replace(QUOTED, (text) => (/^".*(?:\$\(|`)/s.test(text) ? '$(' : text.slice(1, -1).replace(/[^\w./-]/g, '_')))
    .replace(HARMLESS_REDIRECTION, '')
    .split(/[;|&\n]/)
    .map((piece) => piece.trim().replace(/^(?:sudo|xargs) /, ''))
    .filter((piece) => piece && !piece.startsWith('#'));

export function shellEffect(command: string): 'look' | 'write' | 'unknown' {
  const pieces = piecesOf(command);
  if (pieces.some((piece) => WRITING.test(piece) || (LOOKING.test(piece) && piece.includes('>')))) return 'write';
  const looks = (piece: string) => LOOKING.test(piece) && !/\$\(|`|</.test(piece);
  return pieces.length > 0 && command.length <= LONGEST && pieces.every(looks) ? 'look' : 'unknown';
}

export const sleeps = (command: string): boolean =>
  piecesOf(command).some((piece) => /^(?:do |start-)?sleep /i.test(piece));

/** The files and folders that a command puts back to their last commit, with `.` for all of them. */
export const restoredBy = (command: string): string[] =>
  piecesOf(command).flatMap((piece) => {
    const found = RESTORING.exec(piece);
    return found ? (found[1] ?? '.').split(' ') : [];
  });
