import type { CallPart, ToolKind } from '#session/types.ts';
import { string } from './json.ts';

const NAMES: Record<Exclude<ToolKind, 'other'>, string> = {
  read: 'read read_file read_many_files read_image view_image notebookread view',
  search:
    'grep rg glob ls list list_dir list_files grep_files search_files find list_directory grep_search search_file_content',
  edit: 'edit write replace notebook_edit create patch str_replace multiedit notebookedit apply_patch edit_file write_file write_to_file replace_in_file str_replace_editor str_replace_based_edit_tool',
  command:
    'bash pwsh powershell shell shell_command run_shell_command execute_command exec_command write_stdin write_bash write_powershell local_shell container.exec',
  code: 'run_code run_program execute exec js_repl code_execution code_interpreter',
};

const KINDS = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind as ToolKind] as const)),
);

/** The one editor tool also reads. Its arguments are an object, or that object as text. */
const isViewing = (input: unknown): boolean =>
  typeof input === 'string' ? /"command"\s*:\s*"view"/.test(input) : Object(input).command === 'view';

export function callPart(id: unknown, toolName: unknown, input: unknown): CallPart {
  const name = string(toolName) ?? '';
  const kind = name.startsWith('str_replace') && isViewing(input) ? 'read' : KINDS.get(name.toLowerCase());
  return { type: 'call', id: string(id) ?? '', name, kind: kind ?? 'other', arguments: input };
}
