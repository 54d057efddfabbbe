import { TOOL_LIMITS } from '../limits.ts';
import { linesOf, resolvePath } from '../engine/workspace.ts';
import type { Arguments } from './definitions.ts';
import { ToolError, type ToolContext } from './tool.ts';

const LONGEST_LINE = 2_000;
const ESCALATION_HINT = '[sandbox: to ask the user, repeat the call with sandbox_permissions and a justification]';

const tagged = (path: string, content: string): string =>
  `<path>${path}</path>\n<type>file</type>\n<content>\n${content}\n</content>`;

function existingText({ workspace }: ToolContext, verb: string, path: string): string {
  const text = workspace.read(path);
  if (text !== undefined) return text;
  if (workspace.isFolder(path))
    throw new ToolError('FS_NOT_REGULAR_FILE', `cannot ${verb} "${path}": not a regular file`);
  throw new ToolError('FS_NOT_FOUND', `cannot ${verb} "${path}": not found`);
}

function writablePath({ workspace, isReadOnly }: ToolContext, given: string): string {
  const path = resolvePath(workspace.folder, given);
  if (!isReadOnly && workspace.contains(path)) return path;
  const mode = isReadOnly ? 'read-only' : 'workspace-write';
  const hint = isReadOnly ? `\n${ESCALATION_HINT}` : '';
  throw new ToolError('FS_SANDBOX_DENIED', `[sandbox: file access denied under ${mode} mode]${hint}`);
}

/** The agent may change only a text that it has seen, and only while the file still holds that text. */
function requireFreshRead({ observed, workspace }: ToolContext, verb: string, path: string, unread: string): void {
  if (!observed) return;
  if (!observed.has(path)) throw new ToolError('FS_NOT_OBSERVED', `${unread} — read the file, then retry`);
  if (observed.get(path) === workspace.read(path)) return;
  const message = `cannot ${verb} "${path}": file changed since it was read — re-read the file, then retry`;
  throw new ToolError('FS_STALE_VERSION', message);
}

function requireRoom({ workspace }: ToolContext, path: string, length: number): void {
  const obstacle = workspace.obstacle(path, length);
  if (obstacle) throw new ToolError('FS_IO_ERROR', `cannot write "${path}": ${obstacle}`);
}

function observe({ observed, touched }: ToolContext, path: string, text: string): void {
  observed?.set(path, text);
  touched.add(path);
}

export function read(context: ToolContext, { file_path, offset = 1, limit = Infinity }: Arguments<'read'>): string {
  const path = resolvePath(context.workspace.folder, file_path);
  const text = existingText(context, 'read', path);
  const lines = linesOf(text);
  const first = Math.floor(offset);
  if (first > Math.max(1, lines.length)) {
    throw new ToolError('INVALID_ARGS', `offset ${first} is out of range for "${path}" (${lines.length} lines)`);
  }
  const shown: string[] = [];
  let size = 0;
  for (const line of lines.slice(first - 1, first - 1 + Math.min(limit, TOOL_LIMITS.readLines))) {
    const row = `${first + shown.length}: ${line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}… (line cut)` : line}`;
    size += row.length + 1;
    if (size > TOOL_LIMITS.resultCharacters) break;
    shown.push(row);
  }
  const last = first - 1 + shown.length;
  const footer =
    last < lines.length
      ? `(Showing lines ${first}-${last} of ${lines.length}. Use offset=${last + 1} to continue.)`
      : `(End of file - total ${lines.length} lines)`;
  observe(context, path, text);
  return tagged(path, shown.length ? `${shown.join('\n')}\n\n${footer}` : footer);
}

export function edit(context: ToolContext, given: Arguments<'edit'>): string {
  const { old_string: before, new_string: after } = given;
  if (before === after) throw new ToolError('INVALID_ARGS', 'old_string and new_string must differ');
  const path = writablePath(context, given.file_path);
  requireFreshRead(context, 'edit', path, `edit requires reading "${path}" first`);
  const text = existingText(context, 'edit', path);
  const pieces = text.split(before);
  const matches = pieces.length - 1;
  if (matches === 0) throw new ToolError('FS_EDIT_NOT_FOUND', `old_string was not found in "${path}"`);
  if (matches > 1 && !given.replace_all) {
    const advice = 'provide a more specific old_string or set replace_all to true';
    throw new ToolError('FS_AMBIGUOUS_EDIT', `old_string matched ${matches} times in "${path}"; ${advice}`);
  }
  requireRoom(context, path, text.length + matches * (after.length - before.length));
  const edited = pieces.join(after);
  context.workspace.write(path, edited);
  observe(context, path, edited);
  return `The file ${path} has been updated successfully.`;
}

export function write(context: ToolContext, { file_path, content }: Arguments<'write'>): string {
  const path = writablePath(context, file_path);
  const exists = context.workspace.read(path) !== undefined;
  if (exists) requireFreshRead(context, 'write', path, `cannot overwrite existing "${path}" without reading it first`);
  requireRoom(context, path, content.length);
  context.workspace.write(path, content);
  observe(context, path, content);
  return tagged(path, exists ? 'Updated file' : 'Created file');
}
