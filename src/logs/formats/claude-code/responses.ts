import type { Part, Usage } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import type { ReplyLine, Line } from './lines.ts';

const RECENT_PARTS = 32;

const keyOf = (part: Part): string => (part.type === 'call' ? part.id : 'text' in part ? part.text : '');

/** A block can be written again on a later line. */
function repeats(part: Part, earlier: readonly Part[]): boolean {
  const key = keyOf(part);
  return key !== '' && earlier.slice(-RECENT_PARTS).some((other) => other.type === part.type && keyOf(other) === key);
}

/** One model request's answer. Claude Code writes it as a line for each block, and repeats the usage on every line. */
export class Response {
  readonly first: Line;
  readonly id: string | undefined;
  readonly model: string | undefined;
  parts: Part[];
  attemptId: string | undefined;
  extras: ReplyLine['extras'];
  stopReason: string | undefined;
  endMs: number | undefined;
  #usage: Usage | undefined;

  constructor(line: Line, block: ReplyLine) {
    this.first = line;
    this.id = block.id;
    this.model = block.model;
    this.parts = block.parts.slice();
    this.attemptId = block.attemptId;
    this.extras = block.extras;
    this.stopReason = block.stopReason;
    this.endMs = line.timeMs;
    this.#usage = block.usage;
  }

  get usage(): Usage | undefined {
    return this.#usage && !this.stopReason ? { ...this.#usage, outputIsLowerBound: true } : this.#usage;
  }

  get input(): number | undefined {
    return inputOf(this.#usage);
  }

  add(line: Line, block: ReplyLine): void {
    const old = this.#usage;
    const { usage } = block;
    const counted = inputOf(usage) === undefined ? (old ?? usage) : usage;
    const output = Math.max(old?.output ?? -1, usage?.output ?? -1);
    this.#usage = output < 0 || counted?.output === output ? counted : { ...counted, output };
    this.attemptId ??= block.attemptId;
    this.extras = block.extras ?? this.extras;
    this.stopReason = block.stopReason ?? this.stopReason;
    this.endMs = line.timeMs ?? this.endMs;

    const fresh = block.parts.filter((part) => !repeats(part, this.parts));
    // `concat` leaves no spare room, which `push` would in each of many thousand replies.
    if (this.parts.length <= RECENT_PARTS) this.parts = this.parts.concat(fresh);
    else for (const part of fresh) this.parts.push(part);
  }
}

/** Each block line's response, by position. Results can sit between the lines of one response, so ids decide. */
export function responsesOf(lines: readonly Line[]): (Response | undefined)[] {
  const byId = new Map<string | undefined, Response>();

  let previous: Line | undefined;
  return lines.map((line) => {
    const { body } = line;
    const follows = previous?.body.type === 'block';
    if (body.type !== 'link') previous = line;
    if (body.type !== 'block') return undefined;

    let response = body.id === undefined && !follows ? undefined : byId.get(body.id);
    // A gateway may give every response the same id. One that has ended cannot go on with a different input.
    const input = inputOf(body.usage);
    if (response?.stopReason && !follows && (input ?? response.input) !== (response.input ?? input))
      response = undefined;
    if (response) response.add(line, body);
    else byId.set(body.id, (response = new Response(line, body)));
    return response;
  });
}
