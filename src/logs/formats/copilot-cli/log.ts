import type { Recording } from '#session/types.ts';
import { isRow, row, string, time, type Row } from '../common/json.ts';
import { LineLog } from '../common/lines/types.ts';
import { Agent } from './agent.ts';
import { withShares } from './shares.ts';
import { Totals } from './totals.ts';

/** One `events.jsonl`. Its subagents write into it too, and their lines interleave. */
export class CopilotLog extends LineLog {
  readonly subagents: LineLog[] = [];
  events = 0;

  readonly #path: string;
  readonly #totals = new Totals(this.losses);
  readonly #main = new Agent(this, this.losses, this.#totals);
  readonly #agents = new Map<string | undefined, Agent>();
  /** The time of each event so far, by its id. */
  readonly #seen = new Map<string, number | undefined>();

  constructor(path: string, id: string | undefined) {
    super(path, id);
    this.#path = path;
  }

  override amend = (recording: Recording): Recording => withShares(recording, this.#totals.runs);

  row(event: Row): void {
    const { type, data } = event;
    if (typeof type !== 'string' || event.ephemeral === true) return;
    const [id, timeMs] = [string(event.id), time(event.timestamp)];
    if (id !== undefined) {
      if (timeMs && this.#seen.get(id) === timeMs) return;
      this.#seen.set(id, timeMs);
    }
    this.events++;
    this.startMs ??= timeMs;
    if (!isRow(data)) {
      if (/^(?:user|assistant)\.message$|^tool\.execution_/.test(type)) this.losses.count('rows-malformed');
      return;
    }
    const agent = this.#agentOf(event, data, timeMs);
    if (agent === this.#main) this.#session(type, data);
    agent.event(type, data, id, timeMs);
  }

  #session(type: string, data: Row): void {
    if (type === 'session.start' || type === 'session.resume') {
      this.project ??= string(row(data.context).cwd);
      this.#totals.resume();
    } else if (type === 'session.title_changed') this.title = string(data.title);
    else if (type === 'session.shutdown') this.#totals.shutdown(data);
  }

  /** Before lines had an `agentId`, a subagent's named only the call that started it. */
  #agentOf({ type, agentId }: Row, data: Row, timeMs: number | undefined): Agent {
    const id = string(agentId);
    const callId = string(type === 'subagent.started' ? data.toolCallId : data.parentToolCallId);
    const name = id ?? callId;
    if (name === undefined) return this.#main;
    let agent = this.#agents.get(name);
    if (!agent) {
      const log = new LineLog(this.#path, `${this.id} ${name}`);
      this.subagents.push(Object.assign(log, { isSubagent: true, parentId: this.id, startMs: timeMs }));
      this.#agents.set(name, (agent = new Agent(log, this.losses, this.#totals)));
    }
    if (callId !== undefined && !agent.log.callNames.length) {
      agent.log.callNames.push(callId);
      this.#agents.set(callId, agent);
    }
    return agent;
  }
}
