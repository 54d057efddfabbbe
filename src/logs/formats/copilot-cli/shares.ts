/**
 * Most releases count tokens only for a whole run. An estimate from the text alone would miss the tool definitions and
 * the cache, and cost several times too much, so the run's totals are shared out among its requests.
 */
import { at, sum } from '#session/lookup.ts';
import type { Notice } from '#session/notices.ts';
import { apportion } from '#session/sizes.ts';
import type { Draft, Message, Part, Recording, Request } from '#session/types.ts';
import { inputOf } from '#session/usage.ts';
import { countsOf, type Counts, type Run } from './totals.ts';

interface Placed {
  readonly request: Draft<Request>;
  readonly previous: Request | undefined;
}

const total = (values: readonly number[]): number => sum(values, (value) => value);

/** What the text does not account for is the same in each request: the tools, and whatever else is not logged. */
function shareInput(requests: readonly Draft<Request>[], input: number): void {
  const logged = requests.map(({ inputTokens, unloggedTokens }) => inputTokens - unloggedTokens);
  const each = Math.max(0, input - total(logged)) / requests.length;
  const inputs = apportion(
    input,
    logged.map((tokens) => tokens + each),
  );
  requests.forEach((request, index) => {
    request.inputTokens = at(inputs, index);
    request.unloggedTokens = Math.max(0, request.inputTokens - at(logged, index));
  });
}

function share(placed: readonly Placed[], counts: Counts, messages: readonly Message[]): void {
  const requests = placed.map(({ request }) => request);
  shareInput(requests, inputOf(counts) ?? 0);
  // The cache serves what the request before had sent, and only then what another session may have left in it.
  const resent = placed.map(({ request, previous }) => Math.min(request.inputTokens, previous?.inputTokens ?? 0));
  const likely = apportion(Math.min(counts.cacheRead, total(resent)), resent);
  const left = (taken: readonly number[]) => requests.map(({ inputTokens }, index) => inputTokens - at(taken, index));
  const reads = apportion(counts.cacheRead - total(likely), left(likely)).map(
    (more, index) => more + at(likely, index),
  );
  const rest = left(reads);
  const writes = apportion(counts.cacheWrite, rest);
  const outputs = apportion(
    counts.output,
    requests.map(({ usage, reply }) => usage?.output ?? at(messages, reply).tokens),
  );
  requests.forEach((request, index) => {
    const [cacheRead, cacheWrite, output] = [at(reads, index), at(writes, index), at(outputs, index)];
    request.share = { uncachedInput: at(rest, index) - cacheWrite, cacheRead, cacheWrite, output };
  });
}

/** A run that a fork has copied is left to the session that counts its replies. */
export function withShares({ session, content }: Recording, runs: readonly Run[]): Recording {
  const byReply = new Map<readonly Part[] | undefined, Placed>();
  for (const { requests } of session.threads) {
    requests.forEach((request, index) =>
      byReply.set(content.parts[request.reply], { request, previous: requests[index - 1] }),
    );
  }
  let [count, tokens] = [0, 0];
  for (const { counts, requests, replies, witness } of runs) {
    if (witness && !byReply.has(witness.parts)) continue;
    const placed = replies.flatMap(({ parts }) => byReply.get(parts) ?? []);
    // Requests that the log does not hold take their part of the total with them.
    const held = countsOf((name) => Math.round((counts[name] * placed.length) / Math.max(1, requests)));
    const heldInput = inputOf(held) ?? 0;
    if (heldInput) share(placed, held, session.messages);
    if (heldInput) count += placed.length;
    if (requests > replies.length)
      tokens += Math.round(((inputOf(counts) ?? 0) * (requests - replies.length)) / requests);
  }
  // Requests that no total covers carried the same tools.
  for (const { request, previous } of count ? byReply.values() : []) {
    if (request.share || inputOf(request.usage) !== undefined || !previous) continue;
    request.inputTokens += previous.unloggedTokens - request.unloggedTokens;
    request.unloggedTokens = previous.unloggedTokens;
  }
  const notices: Notice[] = [...session.notices];
  if (count) notices.push({ code: 'usage-shared', count });
  if (tokens) notices.push({ code: 'total-higher', tokens });
  return { session: { ...session, notices }, content };
}
