import type { Part } from '#session/types.ts';
import { firstText } from '../common/content.ts';
import type { Line, Said } from '../common/lines/types.ts';
import type { Losses } from '../common/losses.ts';
import type { Change } from './chat.ts';
import { Exchanges } from './exchanges.ts';
import { entriesOf, isClientText, isSummary, resultName, type Message } from './messages.ts';

const isMadeUp = ({ role, isRequest }: Message): boolean => role === 'model' && !isRequest;
const summaryIn = (messages: readonly Message[]): number =>
  messages.findIndex((message, index) => isSummary(message, messages[index + 1]));

/**
 * Follows the list of messages as the client changed it. To rewrite its history, the client first logs the new one as
 * ordinary messages under new ids, so what comes after a request is held until it is known to be no such copy.
 */
class Replay {
  readonly exchanges = new Exchanges();
  /** The client has set up its chat again since the latest request, as it does for a resume or a compaction. */
  hasRestarted = false;
  readonly #losses: Losses;
  /** The list's order, and which of those ids it still holds. */
  #ids: string[] = [];
  #standing = new Set<unknown>();
  readonly #messages = new Map<unknown, Message>();
  readonly #summaries = new Set<string>();
  #summary: string | undefined;
  #held: Message[] = [];
  #lastRequest: string | undefined;
  #timeMs: number | undefined;

  constructor(losses: Losses) {
    this.#losses = losses;
  }

  add(message: Message): void {
    if (message.isRequest) this.release();
    if (!this.#standing.has(message.id)) this.#ids.push(message.id);
    this.#standing.add(message.id);
    this.#messages.set(message.id, message);
    this.#timeMs = message.timeMs;
    if (!message.isRequest) return void this.#held.push(message);
    this.exchanges.add(message);
    this.#lastRequest = message.id;
    this.hasRestarted = false;
  }

  /** Feeds what was held. A summary among it means that the line which ends the copies is lost, or is still to come. */
  release(): void {
    const start = this.#held.length > 1 ? summaryIn(this.#held) : -1;
    const after = start < 0 ? [] : this.#held.splice(this.#held.findLastIndex(isMadeUp) + 1);
    if (start >= 0) this.replace(this.#held.slice(start));
    for (const message of this.#held.splice(0)) this.exchanges.add(message);
    for (const message of after) this.add(message);
    if (after.length) this.release();
  }

  replace(messages: readonly Message[]): void {
    const kept = new Set(messages.map(({ id }) => id));
    const held = this.#held.splice(0);
    const staying = held.filter(({ id }) => kept.has(id));
    const hasDroppedAll = this.#lastRequest === undefined ? staying.some(isMadeUp) : !kept.has(this.#lastRequest);
    const areCopies = hasDroppedAll || summaryIn(staying) >= 0;
    for (const message of held) if (!areCopies || !kept.has(message.id)) this.exchanges.add(message);
    if (hasDroppedAll) this.#lastRequest = undefined;

    const entries = entriesOf(messages);
    // A compaction in mid-turn keeps a call whose result is still to be sent.
    if (entries.at(-1)?.type !== 'reply') this.exchanges.settle();
    const summary = entries.find(({ type }) => type === 'summary');
    const isCompaction = summary !== undefined && this.#isNew(summary);
    // A resume first writes the history of a new session, and at once replaces it.
    const { lines } = this.exchanges;
    const before = lines.at(-1)?.bodies[0];
    if (before?.type === 'rewrite' && !before.isCompaction) lines.pop();
    this.#timeMs = Math.max(this.#timeMs ?? 0, messages.at(-1)?.timeMs ?? 0) || undefined;
    const id = isCompaction ? summary.name : undefined;
    this.exchanges.push({ type: 'rewrite', entries, isCompaction }, { id, timeMs: this.#timeMs });
    for (const message of messages) this.#messages.set(message.id, message);
    this.#standing = kept;
    this.#ids = [...kept];
  }

  /** A copy of the latest summary has a new id too. It reads the same, and the chat does not restart for it. */
  #isNew({ name = '', parts }: Said): boolean {
    if (this.#summaries.size === this.#summaries.add(name).size) return false;
    const before = this.#summary;
    this.#summary = firstText(parts);
    return this.hasRestarted || before !== this.#summary;
  }

  patch({ results, removed, order }: Change & { type: 'patch' }): void {
    const changes = new Map<string, readonly Part[] | undefined>();
    for (const [id, fresh] of results) {
      const message = this.#messages.get(id);
      if (!message) continue;
      const before = new Map(message.results.map(({ callId, parts }) => [callId, firstText(parts)]));
      for (const { callId, parts } of fresh) {
        if (before.get(callId) !== firstText(parts)) changes.set(resultName(callId), parts);
      }
      this.#messages.set(id, { ...message, results: fresh });
    }
    if (order.length || this.#held.some(isMadeUp)) {
      const ordered = new Set(order);
      const ids = [...this.#ids.filter((id) => this.#standing.has(id) && !ordered.has(id)), ...ordered];
      return this.replace(ids.flatMap((id) => (removed.has(id) ? [] : (this.#messages.get(id) ?? []))));
    }
    if (!changes.size && !removed.size) return;
    this.release();
    const dropped = this.#drop([...removed]);
    // A resume logs each result a second time, and dropping that copy drops nothing.
    const entries = entriesOf(dropped.filter(({ id }) => !id.endsWith('_response')));
    const isCut = changes.size > 0 || dropped.some((message) => message.role === 'model' || !isClientText(message));
    for (const { name = '' } of entries) changes.set(name, undefined);
    this.exchanges.push({ type: 'edit', changes, mark: isCut ? 'prune' : undefined }, { timeMs: this.#timeMs });
  }

  #drop(ids: readonly unknown[]): Message[] {
    const dropped = ids.flatMap((id) => (this.#standing.delete(id) && this.#messages.get(id)) || []);
    if (!this.#standing.has(this.#lastRequest)) this.#lastRequest = undefined;
    if (dropped.length) this.exchanges.settle();
    return dropped;
  }

  /** The client also takes back a prompt whose request failed, which is all that such a failure leaves. */
  rewind(to: string): void {
    if (!this.#messages.has(to)) this.#losses.count('rows-missing');
    this.release();
    if (!this.#standing.has(to)) return;
    const dropped = this.#drop(this.#ids.splice(this.#ids.lastIndexOf(to)));
    const stamp = { timeMs: this.#timeMs };
    const wasAnswered = dropped.some(({ role }) => role === 'model');
    if (dropped.every(({ role }) => role === 'user')) {
      this.exchanges.push({ type: 'failure', exchange: {}, ending: 'error' }, { ...stamp, id: `failure ${to}` });
    }
    const changes = new Map(entriesOf(dropped).map(({ name = '' }) => [name, undefined]));
    this.exchanges.push({ type: 'edit', changes, mark: wasAnswered ? 'rewind' : undefined }, stamp);
  }
}

export function linesOf(changes: readonly Change[], losses: Losses): Line[] {
  const replay = new Replay(losses);
  for (const change of changes) {
    if (change.type === 'message') replay.add(change.message);
    else if (change.type === 'snapshot') replay.replace(change.messages);
    else if (change.type === 'patch') replay.patch(change);
    else if (change.type === 'restart') replay.hasRestarted = true;
    else replay.rewind(change.to);
  }
  replay.release();
  replay.exchanges.settle();
  return replay.exchanges.lines;
}
