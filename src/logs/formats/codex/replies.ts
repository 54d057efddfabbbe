import { textOf } from '#session/parts.ts';
import type { Usage } from '#session/types.ts';
import { isRow, row, string, whole, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import type { Item } from '../common/responses.ts';
import { readUsage } from '../common/usage.ts';
import type { Entry, Reply, Stamp } from './entries.ts';

const FIELDS = ['input_tokens', 'cached_input_tokens', 'cache_write_input_tokens', 'output_tokens'] as const;

const keyOf = (usage: Row): string => FIELDS.map((field) => whole(usage[field]) ?? 0).join();

const isSound = (total: Row): boolean =>
  total.input_tokens !== null && FIELDS.every((field) => whole(total[field] ?? 0) !== undefined);

/** A total that has gone down has started again from nothing. */
function difference(total: Row, before: Row): Row {
  const steps = FIELDS.map((field) => [field, (whole(total[field]) ?? 0) - (whole(before[field]) ?? 0)] as const);
  if (steps.some(([, step]) => step < 0)) return total;
  return Object.fromEntries(steps.filter(([field]) => field in total));
}

/**
 * Groups model items into replies and gives each its usage. The usage line comes before a reply's items in 0.47,
 * between them and their results in 0.114, and after the results in 0.177.
 */
export class Replies {
  model: string | undefined;
  contextWindow: number | undefined;
  /** Whether usage can come before its reply, as it does only in versions that write no `task_started`. */
  mayLead = true;
  /** A fork's first total can be its parent's last, with no request behind it. */
  startsFromParent = false;

  readonly #entries: Entry[];
  readonly #losses: Losses;
  #last: Reply | undefined;
  /** The last reply can take more items. */
  #isOpen = false;
  #hasLed = false;
  #inputMs: number | undefined;
  #total: Row = {};
  /** The latest usage, while the line that repeats it in the other form is still to come. */
  #unrepeated: { readonly isRecord: boolean; readonly counts: string; readonly reply: Reply } | undefined;
  readonly #recorded = new Map<string, Reply | undefined>();

  constructor(entries: Entry[], losses: Losses) {
    this.#entries = entries;
    this.#losses = losses;
  }

  item({ parts, result }: Item & { type: 'model' }, stamp: Stamp): void {
    const reply = this.#isOpen && this.#last ? this.#last : this.#begin(stamp);
    reply.items++;
    for (const part of parts) reply.parts.push(part);
    if (!this.#hasLed) reply.exchange.endMs = stamp.timeMs;
    if (result) (reply.results ??= []).push(result);
  }

  /** Something has been added for the model to read. Where usage comes first, a reply's calls and results alternate. */
  input(timeMs: number | undefined, isResult: boolean): void {
    this.#inputMs = timeMs;
    if (!isResult || !this.#hasLed) this.#isOpen = false;
  }

  /** A reply that has no usage by the end of its turn was interrupted, and gets none. */
  endTurn(): void {
    this.#last = undefined;
  }

  record(payload: Row, stamp: Stamp): void {
    const id = string(payload.response_id);
    if (id !== undefined && this.#recorded.get(id)) return;
    if (!isRow(payload.usage)) return this.#losses.count('usage-invalid');
    const reply = this.#attachUsage(payload.usage, true, stamp);
    reply.key ??= `${id} ${keyOf(payload.usage)}`;

    reply.exchange.model = string(payload.model) ?? reply.exchange.model;
    if (id === undefined) return;
    reply.isSummary ||= this.#recorded.has(id);
    this.#recorded.set(id, reply);
  }

  count(info: unknown, stamp: Stamp): void {
    if (!isRow(info)) return;
    this.contextWindow = whole(info.model_context_window) || this.contextWindow;
    const total = row(info.total_token_usage ?? info.last_token_usage);
    const before = this.#total;
    const totalKey = keyOf(total);
    // Without a valid total, a new request cannot be told from a repeated line.
    if (!isSound(total)) return this.#losses.count('usage-invalid');
    if (totalKey === keyOf(before)) return;
    this.#total = total;
    const last = isRow(info.last_token_usage) ? info.last_token_usage : difference(total, before);
    // After a compaction or an overflow comes a size estimate, with nothing in or out.
    if (last.input_tokens === 0 && !last.output_tokens) return;

    const isWanted = this.#last !== undefined && this.#last.key === undefined;
    const isRepeat = this.#unrepeated?.isRecord === true && this.#unrepeated.counts === keyOf(last);
    const isStray = this.#recorded.size > 0 || (this.startsFromParent && !this.#last);
    this.startsFromParent = false;
    const key = `${totalKey} ${keyOf(last)}`;
    if (isRepeat && this.#unrepeated) this.#unrepeated.reply.totalKey ??= key;
    if (!isWanted && (isStray || isRepeat)) return;
    this.#attachUsage(last, false, stamp).key ??= key;
  }

  /** The rate limits come beside the counts. Versions around 0.40 wrote each window's fields flat, with a prefix. */
  limits(limits: Row): void {
    if (!this.#last || this.#last.exchange.limits) return;
    const readings = ['primary', 'secondary'].flatMap((name) => {
      const usedPercent = row(limits[name]).used_percent ?? limits[`${name}_used_percent`];
      const windowMinutes = whole(row(limits[name]).window_minutes ?? limits[`${name}_window_minutes`]);
      const isValid = typeof usedPercent === 'number' && usedPercent >= 0 && usedPercent < Infinity;
      const allowance = string(limits.limit_id) ?? 'codex';
      return isValid && windowMinutes ? [{ allowance, windowMinutes, usedPercent }] : [];
    });
    if (readings.length) this.#last.exchange.limits = readings;
  }

  /** Finds the request that wrote a compaction's summary, which is logged like any other. */
  compacted(responseId: string | undefined, summary: string): void {
    const last = this.#last;
    if (responseId !== undefined) {
      const reply = this.#recorded.get(responseId);
      if (reply) reply.isSummary = true;
      else this.#recorded.set(responseId, undefined);
    } else if (last && last.parts.every((part) => part.type !== 'call')) {
      const text = textOf(last.parts).trim();
      last.isSummary = text ? summary.trimEnd().endsWith(text) : last.items === 0;
    }
    this.endTurn();
  }

  #begin(stamp: Stamp): Reply {
    const exchange = { model: this.model, contextWindow: this.contextWindow, startMs: this.#inputMs };
    const reply: Reply = { type: 'reply', timeMs: stamp.timeMs, ordinal: stamp.ordinal, parts: [], items: 0, exchange };
    this.#entries.push(reply);
    this.#last = reply;
    this.#isOpen = true;
    this.#hasLed = false;
    return reply;
  }

  #attachUsage(counts: Row, isRecord: boolean, stamp: Stamp): Reply {
    const twin = this.#unrepeated;
    const key = keyOf(counts);
    this.#unrepeated = undefined;
    if (twin && twin.isRecord !== isRecord && twin.counts === key && twin.reply === this.#last) return twin.reply;

    const waiting = this.#last?.key === undefined ? this.#last : undefined;
    const reply = waiting ?? this.#begin(stamp);
    const { exchange } = reply;
    exchange.usage = this.#usage(counts);
    exchange.contextWindow = this.contextWindow;
    if (this.#isOpen) exchange.endMs = stamp.timeMs;
    this.#isOpen = this.#hasLed = !waiting && !isRecord && this.mayLead;
    this.#unrepeated = { isRecord, counts: key, reply };
    return reply;
  }

  #usage(counts: Row): Usage | undefined {
    return readUsage(counts, this.#losses, (usage) => ({
      input: usage.input_tokens,
      cacheRead: usage.cached_input_tokens,
      cacheWrite: usage.cache_write_input_tokens,
      output: usage.output_tokens,
      isInclusive: true,
    }));
  }
}
