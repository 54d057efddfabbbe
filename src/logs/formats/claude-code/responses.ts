import type { Part, Usage } from '../../../session/types.ts';
import { inputOf } from '../../../session/usage.ts';
import type { Block, Line } from './lines.ts';

/** One model request's answer. Claude Code writes it as a line for each block, and repeats the usage on every line. */
export class Response {
  readonly first: Line;
  readonly id: string | undefined;
  readonly model: string | undefined;
  parts: readonly Part[];
  attemptId: string | undefined;
  advice: Block['advice'];
  stopReason: string | undefined;
  endMs: number | undefined;
  #usage: Usage | undefined;
  /** Made with the second line. Some versions repeat earlier blocks on later lines. */
  #seen: { readonly keys: Set<string>; readonly parts: Part[] } | undefined;

  constructor(line: Line, block: Block) {
    this.first = line;
    this.id = block.id;
    this.model = block.model;
    this.parts = block.parts;
    this.attemptId = block.attemptId;
    this.advice = block.advice;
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

  add(line: Line, block: Block): void {
    const old = this.#usage;
    const { usage } = block;
    const counted = inputOf(usage) === undefined ? (old ?? usage) : usage;
    const output = Math.max(old?.output ?? -1, usage?.output ?? -1);
    this.#usage = output < 0 || counted?.output === output ? counted : { ...counted, output };
    this.attemptId ??= block.attemptId;
    this.advice = block.advice ?? this.advice;
    this.stopReason = block.stopReason ?? this.stopReason;
    this.endMs = line.timeMs ?? this.endMs;

    const seen = (this.#seen ??= { keys: new Set(this.parts.map(keyOf)), parts: [...this.parts] });
    this.parts = seen.parts;
    for (const part of block.parts) {
      const key = keyOf(part);
      if (key === '' || !seen.keys.has(key)) seen.parts.push(part);
      seen.keys.add(key);
    }
  }

  /** No more lines will come. */
  close(): void {
    if (this.#seen) {
      this.parts = this.parts.slice();
      this.#seen = undefined;
    }
  }
}

const keyOf = (part: Part): string => (part.type === 'call' ? part.id : 'text' in part ? part.text : '');

/** Each block line's response, by position. Results can sit between the lines of one response, so ids decide. */
export function responsesOf(lines: readonly Line[]): (Response | undefined)[] {
  const byId = new Map<string | undefined, Response>();
  let open: Response | undefined;
  let previous: Line | undefined;
  const responses = lines.map((line) => {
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
    else {
      open?.close();
      byId.set(body.id, (open = response = new Response(line, body)));
    }
    return response;
  });
  open?.close();
  return responses;
}
