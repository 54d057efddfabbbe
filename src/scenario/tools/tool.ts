import type { ToolKind } from '#session/types.ts';
import type { Workspace } from '../engine/workspace.ts';
import { z } from '../format/zod.ts';
import { TOOL_LIMITS } from '../limits.ts';
import type { ErrorCode } from '../run.ts';
import type { TestRunner } from '../sandbox/run-tests.ts';
import type { Slip } from './slips.ts';

/** A simulated tool. */
export interface Tool<Parameters extends z.ZodObject = z.ZodObject> {
  readonly kind: ToolKind;
  /** One schema both tells the model of the parameters and checks what it sends. */
  readonly parameters: Parameters;
  /** What the model is told of it. A scenario's `prompts` chooses which. */
  readonly descriptions: { readonly short: string; readonly full?: string };
  /** The parameters that are given the text of a call written as `name: text`. By default, `file_path`. */
  readonly shorthand?: readonly string[];
  /** Each call that works sends something beyond the device. */
  readonly outbox?: boolean;
  /** Written by the scenario's author for every call, in place of `run`. */
  readonly result?: string;
  /** Gives the result that the model sees, or throws a `ToolError`. */
  run(context: ToolContext, given: z.output<Parameters>): string | Promise<string>;
}

/** Gives `run` the type of its own parameters. */
export const defineTool = <Parameters extends z.ZodObject>(tool: Tool<Parameters>): Tool => tool;

/** What a tool may use while it runs one call. */
export interface ToolContext {
  readonly workspace: Workspace;
  readonly runTests: TestRunner;
  /** Each file's text when this agent last read or wrote it. Undefined when read-before-edit is off. */
  readonly observed: Map<string, string> | undefined;
  readonly isReadOnly: boolean;
  /** Collects the absolute paths of the files that the call read or changed. */
  readonly touched: Set<string>;
  readonly skills: Readonly<Record<string, { readonly description: string; readonly body: string }>>;
  /** Runs a subagent on a prompt. The answer is empty if it gave none. */
  delegate(prompt: string): Promise<string>;
}

/** A call that failed. The executor turns it into the result that the model sees. */
export class ToolError extends Error {
  readonly code: ErrorCode;
  readonly slip: Slip | undefined;

  constructor(code: ErrorCode, message: string, slip?: Slip) {
    super(message);
    this.code = code;
    this.slip = slip;
  }
}

export const textParameter = (description: string) => z.string().describe(description);

/** With these a call asks the person to lift a read-only sandbox, for that call alone. */
export const ESCALATION = z.object({
  sandbox_permissions: z.enum(['workspace-write', 'danger-full-access']).describe('The access to ask the user for.'),
  justification: textParameter('Why it is needed.'),
});

/** Undefined for a parameter that the tool does not have. */
export const takesText = (tool: Tool | undefined, key: string): boolean | undefined =>
  tool && Object.hasOwn(tool.parameters.shape, key) ? tool.parameters.shape[key].safeParse('text').success : undefined;

export const canWrite = (tool: Tool | undefined): boolean => tool?.kind === 'edit' || tool?.kind === 'command';

/** A tool's parameters as the model is sent them. */
export function parametersOf(tool: Tool, isReadOnly = false) {
  const schema = isReadOnly && canWrite(tool) ? tool.parameters.extend(ESCALATION.partial().shape) : tool.parameters;
  const { type, properties, required } = z.toJSONSchema(schema, { io: 'input' });
  return { type, properties, required };
}

/** Shortens a long result. Its end holds the summary and the exit code, so the middle is left out. */
export function clip(text: string): string {
  const half = TOOL_LIMITS.resultCharacters / 2;
  const cut = text.length - 2 * half;
  return cut > 0 ? `${text.slice(0, half)}\n[${cut} characters left out]\n${text.slice(-half)}` : text;
}
