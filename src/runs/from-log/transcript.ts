/** The chosen requests of a log in the shape of a scenario's turns, with their text still as the log has it. */
import { LIMITS } from '#scenario/limits.ts';
import { parsedArguments } from '#session/arguments.ts';
import { at, groupBy, sum } from '#session/lookup.ts';
import { partOfCall, textOf } from '#session/parts.ts';
import { carriedBy, firstSent } from '#session/spans.ts';
import type { Call, CallId, MessageId, MessageKind, Recording, ToolKind } from '#session/types.ts';
import { numbersOfTurns } from './turns.ts';
import type { Difference, Phrases } from './types.ts';

export interface Said {
  readonly id: string;
  readonly text: string;
}

export interface LoggedCall {
  readonly id: string;
  readonly name: string;
  readonly kind: ToolKind;
  readonly arguments: unknown;
  readonly outcome: Call['outcome'];
  readonly result?: Said;
}

export interface LoggedReply {
  readonly think: Said;
  readonly say: Said;
  readonly calls: readonly LoggedCall[];
}

/** A scenario takes new input only between turns, so one turn of a log can become several of these. */
export interface LoggedTurn {
  readonly number: number;
  readonly system?: Said;
  readonly summary?: Said;
  readonly user: Said;
  readonly context: readonly Said[];
  readonly replies: LoggedReply[];
  /** Why it ends, if its last reply is no answer. */
  end: 'stopped' | 'goesOn' | 'unfinished';
}

export interface Transcript {
  readonly system: Said;
  /** By the tool's name. */
  readonly descriptions: ReadonlyMap<string, string>;
  readonly turns: readonly LoggedTurn[];
  readonly differences: Partial<Record<Difference, number>>;
}

/** Blocks of injected context in one turn. With this bound, any one request fits in a scenario. */
const MOST_CONTEXT = 20;

/** Reads any first part of the chosen turns' requests. */
export class Transcriber {
  /** The main thread's requests in the chosen turns, each with the number of its turn. */
  readonly requests: readonly { readonly index: number; readonly turn: number; readonly number: number }[];
  readonly #recording: Recording;
  readonly #phrases: Phrases;
  readonly #isChosen: (turn: number | undefined) => boolean;
  /** By request, what it was the first to carry. */
  readonly #arrivals: ReadonlyMap<number, MessageId[]>;

  constructor(recording: Recording, numbers: readonly number[], phrases: Phrases) {
    const { session } = recording;
    const { messages, turns, threads } = session;
    const [chosen, numberOf] = [new Set(numbers), numbersOfTurns(session)];
    const isChosen = (turn: number | undefined) => turn === undefined || chosen.has(at(numberOf, turn));
    [this.#recording, this.#phrases, this.#isChosen] = [recording, phrases, isChosen];
    this.requests = threads[0].requests.flatMap(({ turn }, index) =>
      turn !== undefined && isChosen(turn) ? [{ index, turn, number: at(numberOf, turn) }] : [],
    );
    const first = firstSent(threads[0], messages.length);
    // A compaction can take a prompt away before any request has carried it.
    for (const { prompt, from, until } of turns) if (prompt !== undefined && from < until) first[prompt] = from;
    const isWanted = (id: MessageId) => {
      const { kind, turn, inherited } = at(messages, id);
      return !inherited && (kind === 'summary' || isChosen(turn));
    };
    this.#arrivals = groupBy([...messages.keys()].filter(isWanted), (id) => at(first, id));
  }

  read(count: number): Transcript {
    const { session } = this.#recording;
    const [main] = session.threads;
    const requests = this.requests.slice(0, count);
    const turns: LoggedTurn[] = [];
    const firstSystem = this.#systemAt(at(requests, 0).index);
    let [system, droppedContext] = [firstSystem, 0];
    for (const [position, { index, turn, number }] of requests.entries()) {
      const current = turns.at(-1);
      const [prompts, context, summary] = [
        this.#new('user', index),
        this.#new('injected', index),
        this.#summaryAt(index),
      ];
      const isSameTurn = requests[position - 1]?.turn === turn;
      const reply = this.#reply(at(main.requests, index).reply);
      if (current?.replies.at(-1)?.calls.length && isSameTurn && !prompts.length && !summary) {
        current.replies.push(reply);
        droppedContext += context.length;
        continue;
      }
      droppedContext += context.slice(MOST_CONTEXT).length;
      if (current && isSameTurn) current.end = 'goesOn';
      const [before, now] = [system, this.#systemAt(index)];
      system = now;
      const { end, until } = at(session.turns, turn);
      const isWhole = until - 1 <= at(requests, requests.length - 1).index;
      turns.push({
        number,
        system: now.text === before.text ? undefined : now,
        summary,
        user: this.#joined(prompts) ?? { id: `prompt-${index}`, text: this.#phrases.noPrompt },
        context: context.slice(0, MOST_CONTEXT).map((id) => this.#said(id)),
        replies: [reply],
        end: !isWhole ? 'unfinished' : end === 'aborted' ? 'stopped' : end === 'continued' ? 'goesOn' : 'unfinished',
      });
    }
    const differences = { ...this.#differences(requests), droppedContext };
    return { system: firstSystem, descriptions: this.#descriptions(), turns, differences };
  }

  #new(kind: MessageKind, request: number): MessageId[] {
    return (this.#arrivals.get(request) ?? []).filter((id) => at(this.#recording.session.messages, id).kind === kind);
  }

  #said(message: MessageId): Said {
    const texts = at(this.#recording.content.parts, message).flatMap((part) =>
      part.type === 'text' ? [part.text] : part.type === 'image' ? [this.#phrases.image] : [],
    );
    return { id: `message-${message}`, text: texts.join('\n') };
  }

  #joined(messages: readonly MessageId[]): Said | undefined {
    const all = messages.map((id) => this.#said(id));
    return all[0] && { id: all[0].id, text: all.map(({ text }) => text).join('\n\n') };
  }

  #systemAt(request: number): Said {
    const { messages, threads } = this.#recording.session;
    const carried = carriedBy(threads[0], request).map(({ message }) => message);
    const system = this.#joined(carried.filter((id) => at(messages, id).kind === 'system'));
    return system ?? { id: 'system', text: this.#phrases.noSystem };
  }

  #summaryAt(request: number): Said | undefined {
    const { marks } = this.#recording.session.threads[0];
    const isCompacted = marks.some(({ kind, before }) => kind === 'compaction' && before === request);
    const unlogged = isCompacted ? { id: `summary-${request}`, text: this.#phrases.noSummary } : undefined;
    return this.#joined(this.#new('summary', request)) ?? unlogged;
  }

  #reply(message: MessageId): LoggedReply {
    const { session, content } = this.#recording;
    return {
      think: { id: `thinking-${message}`, text: textOf(at(content.parts, message), 'thinking') },
      say: this.#said(message),
      calls: (at(session.messages, message).calls ?? []).slice(0, LIMITS.calls).map((call) => this.#call(call)),
    };
  }

  #call(call: CallId): LoggedCall {
    const { name, kind, outcome, result } = at(this.#recording.session.calls, call);
    const given = parsedArguments(partOfCall(this.#recording, call));
    const said = result === undefined ? undefined : this.#said(result);
    return { id: `call-${call}`, name, kind, arguments: given, outcome, result: said };
  }

  #descriptions(): Map<string, string> {
    const { session, content } = this.#recording;
    const lists = session.messages.flatMap(({ kind, thread }, id) => (kind === 'tools' && !thread ? [id] : []));
    const tools = lists.flatMap((id) => at(content.parts, id)).filter((part) => part.type === 'tool');
    return new Map(tools.map(({ definition }) => [definition.name, definition.description ?? '']));
  }

  #differences(requests: Transcriber['requests']): Transcript['differences'] {
    const { messages, calls, threads } = this.#recording.session;
    const [main] = threads;
    const indexes = new Set(requests.map(({ index }) => index));
    const replies = [...indexes].map((index) => at(messages, at(main.requests, index).reply));
    const ids = new Set(replies.flatMap((reply) => reply.calls?.slice(0, LIMITS.calls) ?? []));
    const made = [...ids].map((id) => at(calls, id));
    const said = [
      ...[...indexes].flatMap((index) => [...this.#new('user', index), ...this.#new('injected', index)]),
      ...made.flatMap(({ result }) => result ?? []),
    ].map((id) => at(messages, id));
    const hasEarlier = requests.some(({ index }, position) => index > position);
    return {
      earlier: Number(hasEarlier || messages.some(({ inherited, thread }) => inherited && !thread)),
      subagents: threads.filter(({ startedBy }) => ids.has(startedBy ?? -1)).length,
      nestedCalls: calls.filter(({ parent }) => ids.has(parent ?? -1)).length,
      images: sum([...said, ...replies], ({ images = 0 }) => images),
      noResult: made.filter(({ result }) => result === undefined).length,
      extraCalls: sum(replies, (reply) => reply.calls?.length ?? 0) - ids.size,
      failedAttempts: main.failedAttempts.filter(({ turn }) => this.#isChosen(turn)).length,
      rewritten: main.marks.filter(({ kind, before }) => kind !== 'compaction' && indexes.has(before)).length,
      laterRequests: this.requests.length - requests.length,
    };
  }
}
