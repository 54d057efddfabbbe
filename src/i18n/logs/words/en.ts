import type { Limit, Lookalike, OtherFile, Problem } from '#logs/problems.ts';
import { LOG_FOLDERS, OPENCODE_EXPORTS } from '#session/formats.ts';
import type { DamageNotice } from '#session/damage.ts';
import type { ReaderNotice } from '#session/notices.ts';
import { count, plural, fileSize } from '../../format.ts';
import type { Wording } from '../../wording.ts';

const [exportOne, exportTwo] = OPENCODE_EXPORTS;
const folders = LOG_FOLDERS.map(({ folder }) => `~/${folder}`).join(', ');
const whereLogsLive = `Session logs are in ${folders}, or come from “opencode export”.`;
const howToExport = `Find the session's ID with “opencode session list”, run “${exportOne}” (in version 2, “${exportTwo}”), and open that file.`;

const lookalikes: Record<Lookalike, string> = {
  text: 'This is plain text, not a session log or a JSON array of messages.',
  json: 'This is JSON, but not a session log or an array of messages.',
  'web-page': 'This is a web page, not a session log.',
  pdf: 'This is a PDF, not a session log.',
  image: 'This is an image, not a session log.',
  office: 'This is an office document, not a session log.',
  database: 'This is a database, not a session log.',
  archive: 'This is an archive other than ZIP or zstd. Unpack it first, then choose the files inside.',
  binary: 'This is a binary file, not a session log.',
  'claude-stream':
    'This is the output of “claude -p” or “qwen -o stream-json”. The session log of that run is a separate file.',
  'codex-exec': 'This is the output of “codex exec --json”, which has no figures for single requests.',
  'prompt-history': 'This is the list of prompts that you have typed, without any replies.',
  'chat-export': 'This is an export from a chat website, which does not record model requests.',
  'gemini-chat': 'This is a chat in Gemini’s layout, as “/chat share” saves it, with no token counts.',
  'api-response': 'This is one reply from a model API, without the messages that were sent.',
  'not-a-conversation': 'This JSON has “messages”, but they have no roles such as “user” and “assistant”.',
};

const otherFiles: Record<OtherFile, string> = {
  keys: 'Files of this name hold keys, so it was not opened. Do not share it.',
  'working-file': `This is one of an agent's working files, not its session log. ${whereLogsLive}`,
  'opencode-store': `This is OpenCode's own store, which is kept beside your API keys. Do not share it. ${howToExport}`,
  'opencode-run': `This is the output of “opencode run”, which leaves out your prompts. ${howToExport}`,
  'printed-run':
    'This is what Copilot CLI, Gemini CLI or pi printed during a run. The session log of that run is a separate file, in ~/.copilot/session-state, ~/.gemini/tmp or ~/.pi/agent/sessions.',
  'qwen-export':
    'This is from Qwen Code’s “/export”, which does not record each model request. Open the session’s log from ~/.qwen/projects.',
  cursor:
    'This is from Cursor, whose files do not record each model request. The Usage page of its dashboard gives your token counts. To see a session here, repeat the task in another agent, or open a sample.',
  cline:
    "This is one of Cline's files, but not the conversation that it sent. Open api_conversation_history.json from the task's folder. It is read as an array of messages, with estimated token counts.",
  'vscode-copilot':
    'This is from Copilot in VS Code, which we cannot read. “Show Chat Debug View” in VS Code lists its requests. To see a session here, repeat the task in Copilot CLI and open its log from ~/.copilot/session-state.',
  'editor-store':
    'This is the database of Cursor or VS Code. It can hold sign-in tokens, so it was not opened. To see a session here, repeat the task in another agent, such as Copilot CLI, or open a sample.',
  har: 'This is a HAR file of network traffic. It can hold cookies and keys, so do not share it. In the Network panel, copy the body of the last request to the model, save it as a .json file, and open that.',
  figures: 'This is a figures export from this viewer, without the conversation. It opens on the class page.',
  'hand-in': "This is a student's hand-in, not a session log. It opens on the class page.",
};

const limits: Record<Limit, (most: number) => string> = {
  dropBytes: (most) => `This is more than ${fileSize(most)} once unpacked. Choose fewer or smaller files.`,
  textBytes: (most) =>
    `This session, with its subagents, forks and copies, is more than ${fileSize(most)} once unpacked, the most that can be read at once.`,
  lineBytes: (most) => `One line or JSON document here is longer than ${fileSize(most)}, the most that can be read.`,
  windowBytes: (most) =>
    `This zstd file needs a window of more than ${fileSize(most)}. Unpack it with “zstd -d” first.`,
  zipEntries: (most) => `This ZIP holds more than ${count(most)} files. Unpack it and choose only the logs.`,
  innerZipBytes: (most) => `A ZIP inside this archive is larger than ${fileSize(most)}. Unpack the outer one first.`,
  nesting: (most) => `Archives here are nested more than ${count(most)} deep. Unpack the outer ones first.`,
};

const problems: Wording<Problem> = {
  'not-a-log': ({ looksLike }) => `${lookalikes[looksLike]} ${whereLogsLive}`,
  'other-file': ({ is }) => otherFiles[is],
  'over-limit': ({ limit, most }) => limits[limit](most),
  'broken-json': ({ line }) =>
    `This starts like JSON but is not valid${line ? ` at line ${count(line)}` : ''}. ` +
    'Check that all of it was copied, with double quotes and no comma after a last item.',
  'no-files': () => `There are no files here. ${whereLogsLive}`,
  empty: () => `This file is empty. ${whereLogsLive}`,
  'no-conversation': () => 'This log holds no conversation yet. Choose a session in which you sent a message.',
  'utf-16': () =>
    'This file is saved as UTF-16, as “>” in Windows PowerShell does. Choose the original log, run the command again in cmd, or save the file as UTF-8.',
  'not-utf-8': () =>
    'This JSON could not be read, and is not valid UTF-8. If it was saved as GBK or Big5, save it again as UTF-8.',
  unreadable: () =>
    'This file changed after it was chosen, as a log does while its agent is running, or it is protected. Choose it again, or try a copy of it.',
  forbidden: () => 'You do not have permission to read this file or folder.',
  vanished: () => 'This file was moved or deleted before it could be read.',
  damaged: () => 'This file is damaged or incomplete. Export or copy it again.',
  'zip-encrypted': () => 'This ZIP has a password. Unpack it first, then choose the files inside.',
  'zip-method': () => 'This ZIP uses an uncommon kind of compression. Unpack it first, then choose the files inside.',
  crashed: () => 'Reading stopped unexpectedly, perhaps for lack of memory. Try again with fewer files.',
};

const damage: Wording<DamageNotice> = {
  'broken-lines': (lost) =>
    `${plural(lost.count, 'line')} could not be read, starting at line ${count(lost.firstLine)}. Figures may be too low.`,
  'long-lines': (lost) =>
    `Skipped ${plural(lost.count, 'line')} longer than ${fileSize(lost.limitBytes)}, starting at line ${count(lost.firstLine)}. Figures may be too low.`,
  'not-utf-8': () =>
    'Some text is not valid UTF-8, so it is garbled and its size is uncertain. If the file was saved as GBK or Big5, save it again as UTF-8.',
  'bad-frames': (lost) =>
    `Left out ${plural(lost.count, 'damaged part')} of the compressed file (${plural(lost.bytes, 'byte')}). Figures may be too low.`,
  'cut-short': () =>
    'The file stops in the middle of a record, perhaps because it was still being written. What came after is missing.',
  'read-interrupted': () =>
    'The file could not be read to its end, so the later part is missing. Choose it again, or try a copy of it.',
  'files-lost': (lost) =>
    `${plural(lost.count, 'file')} could not be read and may hold part of this session. Figures may be too low.`,
};

const notices: Wording<ReaderNotice> = {
  'newer-version': ({ found, known }) =>
    `This log is in format version ${found}, and the newest that we know is ${known}. Anything new in it was skipped, so the figures may be incomplete.`,
  'header-missing': () =>
    'The first line of a log is missing, so we cannot tell which other logs it belongs with. The rest was read.',
  'rows-missing': (notice) =>
    `The log refers to ${plural(notice.count, 'entry', 'entries')} that it does not hold. The figures cover the rest.`,
  'rows-malformed': (notice) =>
    `We could not make full sense of ${plural(notice.count, 'entry', 'entries')}. The figures cover the rest.`,
  'usage-invalid': (notice) =>
    `Impossible token counts were left out of ${plural(notice.count, 'usage record')}, so the totals may be too low.`,
  'usage-missing': (notice) =>
    `The log gives no input count for ${plural(notice.count, 'request')}. The reported totals leave that input out.`,
  'usage-shared': (notice) =>
    `The log counts tokens only for a whole run. Its totals were shared among ${plural(notice.count, 'request')} by their size, so each one's figures are estimates.`,
  'total-higher': ({ tokens }) =>
    `The tool's own total is higher by ${plural(tokens, 'input token')}. It made requests that these files do not hold.`,
  'parent-missing': () =>
    "This is a subagent's work without the conversation that started it. Open the whole folder, or in OpenCode an export of each, to see both.",
  'subagents-missing': (notice) =>
    `No log was found for at least ${plural(notice.count, 'subagent')}, so that work is not in the totals. To include it, open the whole folder or ZIP, or in OpenCode an export of each subagent too.`,
  'fork-alone': () =>
    'This session was forked from another, whose log is missing or incomplete. The requests copied from it are counted here.',
  'history-elsewhere': () =>
    'This conversation continues an earlier one that is held in another file or by the provider. The earlier messages were sent too, but cannot be shown.',
};

export default {
  problems,
  damage,
  notices,
};
