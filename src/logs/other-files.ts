/** Files that are no log of ours, but whose maker is known, so that we can say what to do instead. */
import type { OtherFile, Problem } from './problems.ts';

type Signs = readonly (readonly [OtherFile, RegExp])[];

/** These are never opened: they hold keys, or lie beside them, or are copies of the student's own work. */
const BY_PATH: Signs = [
  [
    'keys',
    /(?:^|\/)(?:(?:mcp-)?auth|oauth_creds|\.credentials|mcp-oauth-tokens|secrets)\.json$|(?:^|\/)\.env(?:\.\w+)?$/i,
  ],
  ['keys', /(?:^|\/)\.(?:copilot|gemini|qwen|pi\/agent)\/(?:(?:mcp-)?config|settings|models)\.json$/i],
  ['keys', /(?:^|\/)mcp-oauth-config\//],
  ['opencode-store', /(?:^|\/)opencode(?:-[\w.-]+)?\.db(?:-wal|-shm)?$/i],
  ['editor-store', /(?:^|\/)state\.vscdb(?:\.backup|-wal|-shm)?$/i],
  ['cursor', /(?:^|\/)chats\/[^/]+\/[^/]+\/store\.db(?:-wal|-shm)?$/],
  ['cline', /(?:^|\/)(?:task_metadata|taskHistory)\.json$/],
  ['working-file', /(?:^|\/)(?:session-state\/[\da-f-]{36}\/(?:files|research)|rewind-(?:file-)?snapshots)\//],
  ['working-file', /(?:^|\/)tool-output\/tool_\w+$/],
  ['working-file', /(?:^|\/)(?:tool-outputs\/session-[\da-f-]{36}|\.qwen\/file-history)\//],
];

/** Each is matched against the start of a text, so that a file is known however long it is, and if it is cut short. */
const BY_START: Signs = [
  ['hand-in', /^\{[^{]*"kind"\s*:\s*"agent-loop-lab-hand-in"/],
  ['figures', /^\{\s*"version"\s*:\s*1,\s*"format"\s*:\s*"[\w-]+",\s*"figures"\s*:/],
  // A spreadsheet can save the table again with quotes or another separator.
  ['figures', /^(?:sep=.\s+)?"?role\W{1,3}thread\W{1,3}request\W{1,3}turn\W{1,3}failed\W{1,3}basis\W/],
  ['opencode-store', /^\{\s*"id"\s*:\s*"(?:ses|msg|prt)_\w+",[^{]*"(?:sessionID|projectID)"\s*:/],
  ['opencode-run', /^\{"type":"(?:step_start|error)","timestamp":\d+,"sessionID":"ses_/],
  // Gemini CLI's would pass for an array of messages, and pi's and Copilot CLI's for their logs.
  ['printed-run', /^\{"type":"init","timestamp":"[^"]*","session_id":/],
  ['printed-run', /^\{"type":"session",.*\s+\{"type":"(?:agent|turn|message)_start"/],
  ['printed-run', /^\{"type":"session\.(?:mcp_server|skills_loaded|tools_updated|[^\n]*"ephemeral":true)/],
  // Qwen Code's export has the lines of its log, but not the calls or the requests that only made them.
  ['qwen-export', /^\{"type":"session_metadata","sessionId":/],
  ['qwen-export', /^\{\s*"sessionId":\s*"[^"]*",\s*"startTime":\s*"[^"]*",\s*"messages":\s*\[\s*\{\s*"uuid":/],
  ['har', /^\{\s*"log"\s*:\s*\{[^]*"(?:creator|entries)"\s*:/],
  // Its transcripts begin as Copilot CLI's logs do.
  ['vscode-copilot', /^\{(?=[^\n]*"session\.start")[^\n]*"vscodeVersion"\s*:/],
  ['vscode-copilot', /^\{[^[]*"(?:requester|responder)Username"\s*:|^\{"kind":0,"v":\{/],
  ['vscode-copilot', /^\{\s*"exportedAt"\s*:[^{]*"totalLogEntries"\s*:/],
  ['cursor', /^\{\s*"role"\s*:\s*"(?:user|assistant)",\s*"message"\s*:\s*\{\s*"content"\s*:/],
  ['cursor', /^user:\s[^]*<user_query>|^# .*\s+_Exported on .* from Cursor\b/],
  ['cline', /^\[\s*\{\s*"ts"\s*:\s*\d+,\s*"type"\s*:\s*"(?:say|ask)"/],
];

const START_LENGTH = 1024;

function find(signs: Signs, text: string): Problem | undefined {
  const is = signs.find(([, sign]) => sign.test(text))?.[0];
  return is && { code: 'other-file', is };
}

export const knownByPath = (path: string): Problem | undefined => find(BY_PATH, path);

export const knownByStart = (text: string): Problem | undefined => find(BY_START, text.slice(0, START_LENGTH));
