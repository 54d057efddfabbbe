import type { CallReport, ToolCall } from '../engine/cast.ts';
import { TOOL_LIMITS } from '../limits.ts';
import type { Rule } from '../run.ts';
import type { TestRunner } from '../sandbox/run-tests.ts';
import type { Workspace } from '../engine/workspace.ts';
import type { AddOnTool } from './add-ons.ts';
import { bash } from './bash.ts';
import { canWrite, checkArguments, ESCALATION, type Arguments, type ToolName } from './definitions.ts';
import { edit, read, write } from './files.ts';
import { parsedArguments } from './json.ts';
import { glob, grep } from './search.ts';
import { ToolError, type ToolContext } from './tool.ts';

export interface Environment {
  readonly workspace: Workspace;
  readonly runTests: TestRunner;
  readonly policy: Readonly<Record<string, Rule>>;
  readonly sandbox: 'workspace-write' | 'read-only';
  readonly readBeforeEdit: boolean;
  /** Offered to every agent, after its built-in tools. */
  readonly addOns?: readonly AddOnTool[];
}

/** Runs a subagent on a prompt. The answer is empty if it gave none. */
export type Delegate = (prompt: string) => Promise<string>;

type Tools = {
  [Name in ToolName]: (
    context: ToolContext & { delegate: Delegate },
    given: Arguments<Name>,
  ) => string | Promise<string>;
};

const TOOLS: Tools = {
  read,
  edit,
  write,
  glob: (context, given) => clip(glob(context, given)),
  grep: (context, given) => clip(grep(context, given)),
  bash: async (context, given) => clip(await bash(context, given)),
  async subagent({ delegate }, { prompt }) {
    const answer = await delegate(prompt);
    if (!answer) throw new ToolError('SUBAGENT_FAILED', 'the subagent ended without an answer');
    return answer;
  },
};

/** The end of a long output holds its summary and exit code, so it is the middle that goes. */
function clip(text: string): string {
  const half = TOOL_LIMITS.resultCharacters / 2;
  const cut = text.length - 2 * half;
  return cut > 0 ? `${text.slice(0, half)}\n[${cut} characters left out]\n${text.slice(-half)}` : text;
}

const runTool = <Name extends ToolName>(name: Name, context: Parameters<Tools[Name]>[0], given: unknown) =>
  TOOLS[name](context, checkArguments(name, given));

/** Checks and runs one agent's calls. A subagent has its own, so it must read a file for itself before editing it. */
export class Executor {
  /** The tools that the model has been told of. */
  offered: readonly ToolName[] = [];
  readonly #environment: Environment;
  readonly #observed: Map<string, string> | undefined;

  constructor(environment: Environment) {
    this.#environment = environment;
    this.#observed = environment.readBeforeEdit ? new Map() : undefined;
  }

  ruleFor(call: ToolCall): Rule {
    if (!this.#toolFor(call)) return 'allow';
    const rule = this.#environment.policy[call.name] ?? 'allow';
    return rule === 'allow' && this.#escalation(call) ? 'ask' : rule;
  }

  /** The result of a call that was not let through. */
  refuse(call: ToolCall, by: 'policy' | 'person' | 'nobody'): CallReport {
    const mode = this.#escalation(call);
    const reason = {
      policy: `the permission policy does not allow "${call.name}"`,
      person: mode
        ? `the user rejected escalating this operation to "${mode}"`
        : `the user rejected tool "${call.name}"`,
      nobody: `"${call.name}" needs approval, and nobody can be asked`,
    }[by];
    return { name: call.name, outcome: 'denied', text: `Error: ${reason}`, touched: [] };
  }

  /** Runs a call that has been let through. Its arguments, the guards and the disk can still fail it. */
  async run(call: ToolCall, delegate: Delegate): Promise<CallReport> {
    const { workspace, runTests, sandbox } = this.#environment;
    const touched = new Set<string>();
    const isReadOnly = sandbox === 'read-only' && !this.#escalation(call);
    const context = { workspace, runTests, observed: this.#observed, isReadOnly, touched, delegate };
    const common = () => ({ name: call.name, touched: [...touched].map((path) => workspace.relative(path)) });
    try {
      const tool = this.#toolFor(call);
      if (!tool) throw new ToolError('UNKNOWN_TOOL', `unknown tool "${call.name}"`);
      const given = parsedArguments(call.arguments);
      const text = typeof tool === 'string' ? await runTool(tool, context, given) : clip(tool.run(given));
      return { ...common(), outcome: 'ok', text };
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const outcome = error.code === 'FS_SANDBOX_DENIED' ? 'denied' : 'error';
      return { ...common(), outcome, code: error.code, text: `Error: ${error.message}` };
    }
  }

  #toolFor({ name }: ToolCall): ToolName | AddOnTool | undefined {
    return (
      this.offered.find((tool) => tool === name) ??
      this.#environment.addOns?.find(({ definition }) => definition.name === name)
    );
  }

  /** The wider access that a call asks for. */
  #escalation(call: ToolCall): string | undefined {
    if (this.#environment.sandbox !== 'read-only' || !canWrite(call.name)) return undefined;
    return ESCALATION.safeParse(parsedArguments(call.arguments)).data?.sandbox_permissions;
  }
}
