import type { Approval, Part } from '#session/types.ts';
import { isContent, partsOf } from '../common/content.ts';
import { list, row, string, type Row } from '../common/json.ts';
import { callPart } from '../common/tool-kinds.ts';
import type { Entry, Placement } from './entries.ts';

const ANSWERS = new Map<unknown, Approval>([
  ['allowed-once', 'allowed'],
  ['rejected', 'rejected'],
  ['unavailable', 'unavailable'],
  ['cancelled', 'cancelled'],
]);

/** Ties the tool rows of a step to the calls in its reply, even where a provider leaves ids empty or repeats them. */
export class Calls {
  /** Our ids for the calls not yet started, last first, by their id on the wire. */
  readonly #unstarted = new Map<string, string[]>();
  readonly #latest = new Map<string, string>();
  readonly #bySeq = new Map<unknown, string>();
  readonly #questions = new Map<unknown, string>();
  readonly #refused = new Set<string>();

  /** The reply's parts, with an id of its own for each call. */
  reply(parts: Part[]): Part[] {
    for (const table of [this.#unstarted, this.#latest, this.#bySeq, this.#refused]) if (table.size) table.clear();
    const unique = parts.map((part, index) => {
      if (part.type !== 'call') return part;
      const same = this.#unstarted.get(part.id);
      const id = same ? `${part.id}#${index}` : part.id;
      if (same) same.push(id);
      else this.#unstarted.set(id, [id]);
      return same ? { ...part, id } : part;
    });
    for (const ids of this.#unstarted.values()) ids.reverse();
    return unique;
  }

  start(data: Row, seq: number, timeMs: number | undefined): Entry {
    const wireId = string(data.callId) ?? '';
    const id = this.#unstarted.get(wireId)?.pop() ?? wireId;
    this.#latest.set(wireId, id);
    this.#bySeq.set(seq, id);
    return { type: 'call', timeMs, id };
  }

  asked(data: Row, timeMs: number | undefined): Entry {
    const id = this.#idOf(data.callId);
    this.#questions.set(data.id, id);
    return { type: 'approval', timeMs, id, approval: 'pending' };
  }

  decided(data: Row, timeMs: number | undefined): Entry | undefined {
    const id = this.#questions.get(data.id);
    const approval = ANSWERS.get(data.outcome) ?? (string(data.outcome)?.startsWith('allowed') ? 'allowed' : undefined);
    if (id === undefined || !approval) return undefined;
    if (approval !== 'allowed') this.#refused.add(id);
    return { type: 'approval', timeMs, id, approval };
  }

  /** Version 4 has the result in the message, earlier ones in a block of it, and the earliest logs in `data` itself. */
  result(event: Row, place: Placement, timeMs: number | undefined): Entry | undefined {
    const data = row(event.data);
    const message = row(data.message ?? data);
    const block = row(list(message.content)[0]);
    const body = block.type === 'tool-result' ? block : message;
    if (!isContent(body.content)) return undefined;
    const id =
      this.#bySeq.get(list(event.sourceEventSeqs)[0]) ??
      this.#idOf(row(message.source).callId ?? body.toolCallId ?? data.callId);
    return { type: 'result', timeMs, id, outcome: this.#outcome(id, body, data), parts: partsOf(body.content), place };
  }

  nestedCall(data: Row, timeMs: number | undefined): Entry {
    const part = callPart(data.subCallId, data.name, data.arguments);
    return { type: 'nested-call', timeMs, parentId: this.#idOf(data.parentCallId), part };
  }

  nestedResult(data: Row, timeMs: number | undefined): Entry {
    const id = string(data.subCallId) ?? '';
    return { type: 'nested-result', timeMs, id, outcome: this.#outcome(id, data, data), parts: partsOf(data.content) };
  }

  #idOf(value: unknown): string {
    const wireId = string(value) ?? '';
    return this.#latest.get(wireId) ?? wireId;
  }

  #outcome(id: string, body: Row, data: Row): 'ok' | 'error' | 'denied' {
    if (body.isError !== true) return 'ok';
    return this.#refused.has(id) || string(row(data.error).code)?.endsWith('_DENIED') ? 'denied' : 'error';
  }
}
