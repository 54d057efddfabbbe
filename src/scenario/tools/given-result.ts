/** A result that the scenario gives in place of running a tool. */
import type { ResultBasis } from '#session/types.ts';
import { resolvePath, type Workspace } from '../engine/workspace.ts';
import { requireRoom, writablePath } from './files.ts';
import { ToolError, type Tool, type ToolContext } from './tool.ts';

export interface GivenResult {
  readonly basis: ResultBasis;
  readonly text: string;
  /** `denied` is for a call that was refused, and never ran. */
  readonly fails?: boolean | 'denied';
  /** New texts by relative path. Null deletes the file. */
  readonly changes?: Readonly<Record<string, string | null>>;
}

/** Deletions come first, since they can make room for the rest. */
function change(context: ToolContext, changes: NonNullable<GivenResult['changes']>): string[] {
  const { workspace } = context;
  const entries = Object.entries(changes).sort(([, a], [, b]) => Number(a !== null) - Number(b !== null));
  return entries.map(([name, text]) => {
    const path = writablePath(context, name);
    if (text !== null) {
      requireRoom(context, path, text.length);
      workspace.write(path, text);
    } else if (workspace.read(path) !== undefined) workspace.remove(path);
    else throw new ToolError('FS_NOT_FOUND', `cannot delete "${path}": not found`);
    return path;
  });
}

function filesNamedIn(workspace: Workspace, given: unknown): string[] {
  const { file_path: path, command } = Object(given);
  const names: unknown[] = [path, ...(typeof command === 'string' ? command.split(/[\s'"<>|;&=()]+/) : [])];
  return names
    .flatMap((name) => (typeof name === 'string' ? resolvePath(workspace.folder, name) : []))
    .filter((each) => workspace.read(each) !== undefined);
}

/** Does to the workspace what the result says: all of it, or nothing if the sandbox or the disk refuses a part. */
export function applyResult(context: ToolContext, { kind }: Tool, given: unknown, result: GivenResult): void {
  const { workspace, observed, touched } = context;
  const { changes = {}, fails } = result;
  // An editing tool writes, whether or not the scenario says what.
  if (kind === 'edit' && !fails) writablePath(context, '.');
  const draft = workspace.draft();
  const changed = change({ ...context, workspace: draft }, changes);
  workspace.adopt(draft);

  // The stage shows the file touched last, so the changed ones come after those that the call only names.
  const named = fails ? [] : filesNamedIn(workspace, given).filter((path) => !changed.includes(path));
  for (const path of [...named, ...changed]) {
    const text = workspace.read(path);
    touched.add(path);
    // As with the computed tools, the agent knows what it read or edited, and not what a command changed.
    if (text !== undefined && kind === (changed.includes(path) ? 'edit' : 'read')) observed?.set(path, text);
  }
}
