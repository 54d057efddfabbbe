import { addTo, sum } from '#session/lookup.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { Call, CallId, CallPart } from '#session/types.ts';
import { argumentsOf, string } from './json.ts';

/** The tools that start one agent, with the argument that its log repeats. */
const TASK_FIELDS = new Map([
  ['Task', 'prompt'],
  ['Agent', 'prompt'],
  ['agent', 'prompt'],
  ['invoke_agent', 'prompt'],
  ['delegate_to_agent', 'objective'],
  ['task', 'prompt'],
  ['subagent', 'description'],
  ['subagent_fork', 'description'],
  ['spawn_agent', 'task_name'],
]);
const MANY_AGENT_TOOLS = new Set(['Workflow', 'workflow', 'spawn_agents_on_csv']);

export const startsAgents = (tool: string): boolean => TASK_FIELDS.has(tool) || MANY_AGENT_TOOLS.has(tool);

/** A call that starts agents, or an agent that the log ties to no call. */
interface Spawn {
  readonly id?: CallId;
  readonly call?: Call;
  /** It can start any number of agents, as a workflow does. */
  readonly isMany?: boolean;
  /** Whether it started an agent even if the log names none. Unless this is set, the call's outcome tells. */
  hasStarted?: boolean;
  /** How many agents the log names for it, and how many of their logs were given. */
  named: number;
  found: number;
}

const hasRun = ({ outcome, approval }: Call): boolean =>
  outcome !== 'error' && outcome !== 'denied' && (approval ?? 'allowed') === 'allowed';

const agentsOf = ({ call, hasStarted, named }: Spawn): number =>
  Math.max(named, Number(hasStarted ?? (call !== undefined && hasRun(call))));

/** The calls that start subagents, filed under whatever a subagent's log may know them by. */
export class Spawns {
  readonly #all: Spawn[] = [];
  readonly #byCall = new Map<CallId | undefined, Spawn>();
  readonly #byName = new Map<string | undefined, Spawn>();
  readonly #byTask = new Map<string | undefined, Spawn[]>();
  /** Logs that came before any call to them, as when the call is only in a sibling's copy of their parent. */
  readonly #early = new Set<string | undefined>();

  /** Subagents that ran, but whose logs were not given. There can be more: these may have started others. */
  get missing(): number {
    return sum(this.#all, (spawn) => Math.max(0, agentsOf(spawn) - spawn.found));
  }

  /** Takes any waiting call, and remembers it if its tool starts agents. Several calls can have the same task. */
  expect(thread: ThreadBuilder, { id, name, arguments: input }: CallPart): void {
    const spawn = startsAgents(name) && this.#spawnOf(thread, id, MANY_AGENT_TOOLS.has(name));
    if (!spawn) return;
    this.#byName.set(id, spawn);
    const task = string(argumentsOf(input)[TASK_FIELDS.get(name) ?? '']);
    if (task !== undefined) addTo(this.#byTask, task, spawn);
  }

  /** Overrules what the outcome of an expected call suggests. Agents that the log names count either way. */
  settle(thread: ThreadBuilder, wireId: string, hasStarted: boolean): void {
    const spawn = this.#byCall.get(thread.waitingCall(wireId));
    if (spawn) spawn.hasStarted = hasStarted;
  }

  /** Another name by which logs may know an expected call. A later call under that name resumes, and starts nothing. */
  alias(thread: ThreadBuilder, wireId: string, name: string): void {
    const spawn = this.#byCall.get(thread.waitingCall(wireId));
    if (!spawn) return;
    if (this.#byName.has(name)) spawn.hasStarted = false;
    else this.#byName.set(name, spawn);
  }

  /** The log says that a call, to whatever tool, started or resumed this agent. */
  started(thread: ThreadBuilder, wireId: string, agentId: string): void {
    if (this.#byName.has(agentId)) this.alias(thread, wireId, agentId);
    else if (!thread.inheriting) this.#name(agentId, this.#spawnOf(thread, wireId) ?? this.#byName.get(wireId));
  }

  /** The log says that this agent started, but not from which call. */
  listed(agentId: string, task: string | undefined): void {
    if (this.#byName.has(agentId)) return;
    const isFree = ({ call, named, isMany }: Spawn) => call?.outcome === 'unanswered' && (isMany || named === 0);
    this.#name(agentId, this.#byTask.get(task)?.find(isFree) ?? this.#all.findLast(isFree) ?? this.#latestMany());
  }

  /** The call that started a subagent: by a name, by its task, or else the workflow that began last before it. */
  claim(names: readonly (string | undefined)[], task: string | undefined, startMs = 0): CallId | undefined {
    const byName = names.map((name) => this.#byName.get(name)).find(Boolean);
    const spawn = byName ?? this.#withTask(task, startMs) ?? this.#latestMany(startMs);
    if (spawn) spawn.found++;
    else for (const name of names) this.#early.add(name);
    return spawn?.id;
  }

  /** The first call with this task that had not returned when the subagent began. */
  #withTask(task: string | undefined, startMs: number): Spawn | undefined {
    const queue = this.#byTask.get(task) ?? [];
    for (let spawn; (spawn = queue.shift());) {
      // A background call returns before its subagent writes, so the last candidate is taken whatever its time.
      if (!spawn.found && (!queue.length || (spawn.call?.endMs ?? Infinity) >= startMs)) return spawn;
    }
    return undefined;
  }

  #latestMany(beforeMs = Infinity): Spawn | undefined {
    return this.#all.findLast(({ isMany, call }) => isMany && (call?.startMs ?? 0) <= beforeMs);
  }

  #spawnOf(thread: ThreadBuilder, wireId: string, isMany = false): Spawn | undefined {
    const id = thread.waitingCall(wireId);
    if (id === undefined) return undefined;
    if (!this.#byCall.has(id)) this.#byCall.set(id, this.#add({ id, call: thread.call(id), isMany }));
    return this.#byCall.get(id);
  }

  #name(agentId: string, spawn = this.#add({})): void {
    spawn.named++;
    if (this.#early.has(agentId)) spawn.found++;
    this.#byName.set(agentId, spawn);
  }

  #add(origin: Pick<Spawn, 'id' | 'call' | 'isMany'>): Spawn {
    const spawn = { ...origin, named: 0, found: 0 };
    this.#all.push(spawn);
    return spawn;
  }
}
