import type { Log } from '../common/families.ts';
import { isRow, row, string, time, type Row } from '../common/json.ts';
import { Losses } from '../common/losses.ts';
import { Agent } from './agent.ts';
import { Totals } from './totals.ts';

/** One `events.jsonl`. Its subagents write into it too, and their lines interleave. */
export class CopilotLog implements Log {
  readonly id: string | undefined;
  readonly isSubagent = false;
  readonly parentId = undefined;
  /** A fork names no parent, but keeps the id of each line that it copies. */
  readonly links: string[] = [];
  readonly losses = new Losses();
  readonly paths: string[];
  readonly provider = undefined;
  readonly permission = {};
  startMs: number | undefined;
  title: string | undefined;
  project: string | undefined;
  lines = 0;

  readonly totals = new Totals(this.losses);
  readonly main = new Agent(this.losses, this.totals);
  /** Each comes after the one that started it. */
  readonly agents = [this.main];
  readonly #subagents = new Map<string | undefined, Agent>();
  readonly #seen = new Set<string>();

  constructor(path: string, header: Row | undefined) {
    this.paths = [path];
    this.id = string(row(header?.data).sessionId);
    if (!header) this.losses.add([{ code: 'header-missing' }]);
  }

  row(event: Row): void {
    const { type, data, id, timestamp } = event;
    if (typeof type !== 'string' || event.ephemeral === true) return;
    const timeMs = time(timestamp);
    const key = typeof id === 'string' ? `${id} ${type} ${timeMs}` : undefined;
    if (key !== undefined && this.#seen.size === this.#seen.add(key).size) return;
    this.lines++;
    this.startMs ??= timeMs;
    if (!isRow(data)) {
      if (/^(?:user|assistant)\.message$|^tool\.execution_/.test(type)) this.losses.count('rows-malformed');
      return;
    }
    if (key && !this.links.length && type === 'user.message') this.links.push(key);

    const agent = this.#agentOf(event, data);
    if (agent === this.main) this.#session(type, data);
    agent.event(type, data, { timeMs, key });
  }

  #session(type: string, data: Row): void {
    if (type === 'session.start' || type === 'session.resume') {
      this.project ??= string(row(data.context).cwd);
      this.totals.resume();
    } else if (type === 'session.title_changed') this.title = string(data.title);
    else if (type === 'session.shutdown') this.totals.shutdown(data);
  }

  /** Before lines had an `agentId`, a subagent's named only the call that started it. */
  #agentOf({ type, agentId }: Row, data: Row): Agent {
    const id = string(agentId);
    const callId = string(
      type === 'subagent.started' ? data.toolCallId : (data.parentToolCallId ?? row(data.usage).parentToolCallId),
    );
    if ((id ?? callId) === undefined) return this.main;
    let agent = this.#subagents.get(id ?? callId);
    // One call can start several agents, so an agent that has an id of its own is never taken for another.
    if (!agent) this.agents.push((agent = new Agent(this.losses, this.totals, true)));
    agent.callId ??= callId;
    for (const name of [id, callId]) if (name !== undefined) this.#subagents.set(name, agent);
    return agent;
  }
}
