import { z } from '../format/zod.ts';
import type { ToolDefinition, ToolKind } from '../../session/types.ts';
import { ToolError } from './tool.ts';

export const DEFAULT_TOOLS = ['read', 'edit', 'write', 'glob', 'grep', 'bash'] as const;
export const TOOL_NAMES = [...DEFAULT_TOOLS, 'subagent'] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

const text = (description: string) => z.string().describe(description);
const filePath = text('Path of the file.');
const folder = text('Where to look. Default: the whole workspace.').optional();

/** One schema both tells the model of a tool's parameters and checks what it sends. */
const PARAMETERS = {
  read: z.object({
    file_path: filePath,
    offset: z.number().min(1).optional().describe('First line to show.'),
    limit: z.number().min(1).optional().describe('How many lines.'),
  }),
  edit: z.object({
    file_path: filePath,
    old_string: z.string().min(1).describe('The exact text to find.'),
    new_string: text('What to put in its place.'),
    replace_all: z.boolean().optional().describe('Replace every match.'),
  }),
  write: z.object({ file_path: filePath, content: text('The whole text of the file.') }),
  glob: z.object({ pattern: text('For example **/*.md'), path: folder }),
  grep: z.object({
    pattern: text('A regular expression.'),
    path: folder,
    include: text('Only files with names like this.').optional(),
  }),
  bash: z.object({
    command: text('The command line.'),
    description: text('What it is for, in a few words.'),
    workdir: text('The folder to run it in.').optional(),
  }),
  subagent: z.object({ description: text('The task in a few words.'), prompt: text('All that it needs to know.') }),
};

export type Arguments<Name extends ToolName> = z.output<(typeof PARAMETERS)[Name]>;

/** With these a call asks the person to lift a read-only sandbox, for that call alone. */
export const ESCALATION = z.object({
  sandbox_permissions: z.enum(['workspace-write', 'danger-full-access']).describe('The access to ask the user for.'),
  justification: text('Why it is needed.'),
});

const KINDS = new Map<string, ToolKind>([
  ['read', 'read'],
  ['edit', 'edit'],
  ['write', 'edit'],
  ['glob', 'search'],
  ['grep', 'search'],
  ['bash', 'command'],
]);

export const kindOf = (name: string): ToolKind => KINDS.get(name) ?? 'other';
export const canWrite = (name: string): boolean => ['edit', 'command'].includes(kindOf(name));

export function definitionOf(name: string, description: string, schema: z.ZodObject): ToolDefinition {
  const { type, properties, required } = z.toJSONSchema(schema, { io: 'input' });
  return { name, description, parameters: { type, properties, required } };
}

export function defineTool(name: ToolName, description: string, isReadOnly: boolean): ToolDefinition {
  const own: z.ZodObject = PARAMETERS[name];
  return definitionOf(name, description, isReadOnly && canWrite(name) ? own.extend(ESCALATION.partial().shape) : own);
}

function complaint(issue: z.core.$ZodIssue): string {
  const [name] = issue.path;
  if (name === undefined) return '"arguments" must be an object';
  if (issue.input === undefined) return `missing required property "${String(name)}"`;
  if (issue.code === 'invalid_type') return `"${String(name)}" must be a ${issue.expected}`;
  return `"${String(name)}" must ${typeof issue.input === 'string' ? 'not be empty' : 'be at least 1'}`;
}

/** Arguments that the tool does not know are ignored, as dsh ignores them. */
export function checkAgainst<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const result = schema.safeParse(given, { reportInput: true });
  if (result.success) return result.data;
  throw new ToolError('INVALID_ARGS', `invalid arguments: ${result.error.issues.map(complaint).join('; ')}`);
}

export const checkArguments = <Name extends ToolName>(name: Name, given: unknown): Arguments<Name> =>
  checkAgainst<z.ZodObject>(PARAMETERS[name], given) as Arguments<Name>;
