import { parsedArguments } from '#session/arguments.ts';
import type { Approval } from '#session/types.ts';
import type { CallReport, ToolCall } from '../engine/participants.ts';
import type { z } from '../format/zod.ts';
import type { Rule } from '../run.ts';
import { addOnTools, type AddOns } from './add-ons.ts';
import { applyResult, type GivenResult } from './given-result.ts';
import { TOOLS, type ToolName } from './index.ts';
import { keySlip } from './slips.ts';
import { canWrite, clip, ESCALATION, ToolError, type Tool, type ToolContext } from './tool.ts';

export interface Environment extends AddOns, Pick<ToolContext, 'workspace' | 'runTests'> {
  readonly policy: Readonly<Record<string, Rule>>;
  readonly sandbox: 'workspace-write' | 'read-only';
  readonly readBeforeEdit: boolean;
}

function complaint(issue: z.core.$ZodIssue): string {
  const [name] = issue.path;
  if (name === undefined) return '"arguments" must be an object';
  if (issue.input === undefined) return `missing required property "${String(name)}"`;
  if (issue.code === 'invalid_type')
    return `"${String(name)}" must be ${/^[aeiou]/.test(issue.expected) ? 'an' : 'a'} ${issue.expected}`;
  return `"${String(name)}" must ${typeof issue.input === 'string' ? 'not be empty' : 'be at least 1'}`;
}

/** Arguments that the tool does not know are ignored, as dsh ignores them. */
function checkArguments({ parameters }: Tool, given: unknown) {
  const result = parameters.safeParse(given, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  const missing = issues.flatMap(({ input, path }) => (input === undefined ? path.map(String) : []));
  const slip = keySlip(given, Object.keys(parameters.shape), missing);
  throw new ToolError('INVALID_ARGS', `invalid arguments: ${issues.map(complaint).join('; ')}`, slip);
}

/** Checks and runs one agent's calls. A subagent has its own, so it must read a file for itself before editing it. */
export class Executor {
  /** The tools that the model has been told of. */
  offered: ReadonlyMap<string, Tool> = new Map();
  readonly #environment: Environment;
  readonly #observed: Map<string, string> | undefined;

  constructor(environment: Environment) {
    this.#environment = environment;
    this.#observed = environment.readBeforeEdit ? new Map() : undefined;
  }

  /** The scenario's add-ons always follow these. */
  offer(names: readonly ToolName[]): void {
    const builtIn = names.map((name) => [name, TOOLS[name]] as const);
    this.offered = new Map([...builtIn, ...Object.entries(addOnTools(this.#environment))]);
  }

  ruleFor(call: ToolCall): Rule {
    if (!this.offered.has(call.name)) return 'allow';
    const rule = this.#environment.policy[call.name] ?? 'allow';
    return rule === 'allow' && this.#escalation(call) ? 'ask' : rule;
  }

  /** The result of a call that was not let through. */
  refuse(call: ToolCall, why: Approval | 'forbidden'): CallReport {
    const mode = this.#escalation(call);
    let reason = `the user rejected ${mode ? `escalating this operation to "${mode}"` : `tool "${call.name}"`}`;
    if (why === 'forbidden') reason = `the permission policy does not allow "${call.name}"`;
    if (why === 'unavailable') reason = `"${call.name}" needs approval, and nobody can be asked`;
    return { name: call.name, outcome: 'denied', text: `Error: ${reason}`, touched: [] };
  }

  /** Runs a call that has been let through. Its arguments, the guards and the disk can still fail it. */
  async run(call: ToolCall, delegate: ToolContext['delegate'], given?: GivenResult): Promise<CallReport> {
    const { workspace, runTests, sandbox, skills } = this.#environment;
    const touched = new Set<string>();
    const isReadOnly = sandbox === 'read-only' && !this.#escalation(call);
    const context = { workspace, runTests, observed: this.#observed, isReadOnly, touched, skills, delegate };
    const common = () => ({ name: call.name, touched: [...touched].map((path) => workspace.relative(path)) });
    try {
      const tool = this.offered.get(call.name);
      if (!tool) throw new ToolError('UNKNOWN_TOOL', `unknown tool "${call.name}"`);
      const values = parsedArguments(call);
      const result = given ?? (tool.result === undefined ? undefined : { basis: 'written', text: tool.result });
      if (!result) {
        const text = await tool.run(context, checkArguments(tool, values));
        return { ...common(), outcome: 'ok', text, isSent: tool.outbox };
      }
      const { basis, text, fails } = result;
      // A log shows what a real tool made of the arguments, and a given failure may be about them.
      if (basis === 'written' && !fails) checkArguments(tool, values);
      applyResult(context, tool, values, result);
      const outcome = fails === 'denied' ? fails : fails ? 'error' : 'ok';
      return { ...common(), outcome, text: clip(text), basis, isSent: tool.outbox && !fails };
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const outcome = error.code === 'FS_SANDBOX_DENIED' ? 'denied' : 'error';
      return { ...common(), outcome, code: error.code, slip: error.slip, text: `Error: ${error.message}` };
    }
  }

  /** The wider access that a call asks for. */
  #escalation(call: ToolCall): string | undefined {
    if (this.#environment.sandbox !== 'read-only' || !canWrite(this.offered.get(call.name))) return undefined;
    return ESCALATION.safeParse(parsedArguments(call)).data?.sandbox_permissions;
  }
}
