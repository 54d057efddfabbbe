/** What the two versions of an export have in common. */
import { sum } from '#session/lookup.ts';
import type { CallOutcome, Exchange, Part, Recording, TurnEnd } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { partsOf } from '../common/content.ts';
import { imagePart } from '../common/images.ts';
import { row, string, time, whole, type Row } from '../common/json.ts';
import { LineLog, type Body } from '../common/lines/types.ts';
import { Losses } from '../common/losses.ts';
import { startsAgents } from '../common/spawns.ts';
import { callPart } from '../common/tool-kinds.ts';
import { usageOf } from './tokens.ts';

/** A tool's part holds both its call and its result. */
export interface Tool {
  readonly id: string;
  readonly name: string;
  readonly state: Row;
  readonly result: readonly Part[];
  readonly error: string;
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
}

const REFUSED = /user rejected permission|permission\.rejected/i;
const FORBIDDEN = /rule which prevents you|^permission[. ]denied: /i;

function outcomeOf({ state: { status, metadata }, error }: Tool): CallOutcome {
  if (status === 'error') return REFUSED.test(error) || FORBIDDEN.test(error) ? 'denied' : 'error';
  const { exit } = row(metadata);
  return typeof exit === 'number' && exit !== 0 ? 'error' : 'ok';
}

/** The provider is kept in the name, since a model that runs on the student's own computer has no price. */
export const modelName = (provider: unknown, model: unknown): string | undefined =>
  string(model) && [string(provider), model].filter(Boolean).join('/');

export const attachmentPart = ({ mime, url, uri, data }: Row): Part =>
  imagePart({ mimeType: mime, url: url ?? uri, data });

/** The text, reasoning and calls of a reply. */
export const replyParts = (content: readonly Row[]): Part[] =>
  content.flatMap((part) => {
    if (part.type === 'tool') return [callPart(part.callID ?? part.id, part.tool ?? part.name, row(part.state).input)];
    return part.type === 'text' || part.type === 'reasoning' ? partsOf(part) : [];
  });

/** One exported session. Each message becomes a line. */
export class Export extends LineLog {
  /** Calls to a subagent that do not name its session, as in a sanitised export. */
  readonly #unnamed: Tool[] = [];
  readonly #seen = new Set<string | undefined>();
  #bodies: Body[] = [];
  #names = 0;

  constructor(path: string, info: Row) {
    super(path, string(info.id));
    this.isSubagent = string(info.parentID) !== undefined;
    this.parentId = string(info.parentID ?? row(info.fork).sessionID);
    this.callNames = [this.id];
    this.startMs = time(row(info.time).created);
    this.title = string(info.title);
    this.project = string(info.directory ?? row(info.location).directory);
    this.isOriginal = true;
  }

  /** When the latest message was created. */
  get lastMs(): number | undefined {
    return this.lines.at(-1)?.timeMs;
  }

  /** Starts a message's line. False for one that has been read already, or is no message. */
  begin(message: Row): boolean {
    const [id, kind] = [string(message.id), string(message.role ?? message.type)];
    if (!kind) this.losses.count('rows-malformed');
    if (!kind || this.#seen.has(id)) return false;
    if (id !== undefined) this.#seen.add(id);
    const timeMs = time(row(message.time).created);
    // A fork gives its copies new ids, and keeps their times and tokens.
    if (timeMs && timeMs < (this.startMs ?? 0)) [this.forkedMs, this.isOriginal] = [this.startMs, false];
    const { input, output } = row(message.tokens);
    const key = timeMs === undefined ? undefined : `${kind} ${timeMs} ${whole(input)} ${whole(output)}`;
    this.lines.push({ id, key, timeMs, bodies: (this.#bodies = []) });
    return true;
  }

  add(body: Body): void {
    this.#bodies.push(body);
  }

  /** One request, which failed if nothing came back. Gives the name of its reply. */
  request(parts: Part[], exchange: Exchange, hasFailed: boolean, ending: TurnEnd | undefined): string {
    const name = String(this.#names++);
    if (parts.length || (exchange.usage && !hasFailed)) this.add({ type: 'reply', name, parts, exchange, ending });
    else if (hasFailed) this.add({ type: 'failure', exchange, ending });
    return name;
  }

  /** A call began to run, and may have started a subagent. */
  start(tool: Tool): void {
    const { sessionId, sessionID } = row(tool.state.metadata);
    const named = string(sessionId ?? sessionID);
    const agent = named?.startsWith('ses_') ? named : undefined;
    if (!agent && startsAgents(tool.name)) this.#unnamed.push(tool);
    this.add({ type: 'call', callId: tool.id, startMs: tool.startMs, agent });
  }

  /** Gives a subagent the first such call that was running when it began. */
  adopt(child: Export): void {
    const { startMs: began = NaN } = child;
    const index = this.#unnamed.findIndex(({ startMs = NaN, endMs = Infinity }) => startMs <= began && began <= endMs);
    if (index >= 0) child.callNames.push(this.#unnamed.splice(index, 1)[0]?.id);
  }

  /** Gives the name of the tool's result. */
  tool(tool: Tool): string {
    const { id: callId, state, result: parts, error, endMs } = tool;
    const name = String(this.#names++);
    const approval = REFUSED.test(error) ? 'rejected' : undefined;
    this.start(tool);
    if (state.status === 'completed' || state.status === 'error')
      this.add({ type: 'result', name, callId, parts, outcome: outcomeOf(tool), approval, endMs });
    return name;
  }

  /** The summary takes the place of all that came before the message `keptId`. */
  compaction(parts: readonly Part[], keptId: unknown): void {
    this.add({ type: 'compaction', summary: { type: 'summary', parts }, keptFrom: string(keptId) });
  }

  /** The session's total includes the request for its title, which is smaller than any of the agent's. */
  checkTotal(total: unknown): void {
    const inputs = this.lines.flatMap(({ bodies }) =>
      bodies.flatMap((body) => ('exchange' in body && inputOf(body.exchange?.usage)) || []),
    );
    const tokens = (inputOf(usageOf(total, {}, new Losses())) ?? 0) - sum(inputs, (input) => input);
    if (tokens < (inputs[0] ?? Infinity)) return;
    // It is not among the losses, which a second copy of the export would double.
    this.amend = ({ session, content }: Recording) => ({
      session: { ...session, notices: [...session.notices, { code: 'total-higher', tokens }] },
      content,
    });
  }
}
