import { SessionBuilder } from '../../session/builder.ts';
import { PrefixCache } from '../../session/prefix-cache.ts';
import type { CallId, Recording, ToolDefinition } from '../../session/types.ts';
import type { CallReport } from './cast.ts';
import type { Clock } from './clock.ts';
import { FULL_PROMPTS } from './full-prompts.ts';
import { SHORT_PROMPTS, type Prompts } from './prompts.ts';
import type { ErrorCode, Rule } from '../run.ts';
import type { TestRunner } from '../sandbox/run-tests.ts';
import type { Scenario } from '../format/schema.ts';
import { addOnTools } from '../tools/add-ons.ts';
import { defineTool, type ToolName } from '../tools/definitions.ts';
import type { Environment } from '../tools/executor.ts';
import { Workspace, type Files } from './workspace.ts';

/** A scenario without its script: all that is needed to let someone else play the model. */
export type Setting = Omit<Scenario, 'version' | 'title' | 'turns' | 'switches' | 'expect'>;

export interface Services {
  readonly clock: Clock;
  readonly nextCallId: () => string;
  readonly runTests: TestRunner;
  /** May throw to call a halt. */
  readonly afterCall?: () => void;
}

export interface Snapshot {
  readonly after?: CallId;
  readonly files: Files;
}

/** What the conversations of one run share: the workspace, the provider's cache, the clock and the record. */
export class World {
  readonly setting: Setting;
  readonly services: Services;
  readonly environment: Environment;
  readonly cache: PrefixCache;
  readonly builder = new SessionBuilder('scenario');
  readonly snapshots: [Snapshot, ...Snapshot[]];
  readonly touched: (readonly string[])[] = [];
  readonly errorCodes: Record<CallId, ErrorCode> = {};
  readonly #prompts: Prompts;

  constructor(setting: Setting, services: Services, overrides: Readonly<Record<string, Rule>> = {}) {
    const { folder, files, sandbox, readBeforeEdit, cache } = setting;
    const workspace = new Workspace(folder, new Map(Object.entries(files)));
    const policy = { ...setting.policy, ...overrides };
    this.setting = setting;
    this.services = services;
    const addOns = addOnTools(setting);
    this.environment = { workspace, runTests: services.runTests, policy, sandbox, readBeforeEdit, addOns };
    this.cache = new PrefixCache({
      blockTokens: cache.block,
      minimumTokens: cache.minimum,
      expiryMs: cache.expiry,
      reportsWrites: cache.writes,
    });
    this.snapshots = [{ files: workspace.files }];
    this.#prompts = setting.prompts === 'full' ? FULL_PROMPTS : SHORT_PROMPTS;
    this.builder.startMs = services.clock.now();
    Object.assign(this.builder.permission, { preset: sandbox, sandbox, approvalPolicy: 'ask' });
  }

  get system(): string {
    return this.setting.system ?? this.#prompts.system(this.setting.folder);
  }

  define(tool: ToolName): ToolDefinition {
    const { toolDescriptions, sandbox } = this.setting;
    return defineTool(tool, toolDescriptions[tool] ?? this.#prompts.tools[tool], sandbox === 'read-only');
  }

  noteCall(call: CallId, { touched, code }: CallReport): void {
    const { files } = this.environment.workspace;
    this.services.afterCall?.();
    this.touched[call] = touched;
    if (code) this.errorCodes[call] = code;
    if (files !== this.snapshots.at(-1)?.files) this.snapshots.push({ after: call, files });
  }

  finish(): Recording {
    return this.builder.finish();
  }
}
