import { createServer, type IncomingMessage, type Server } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Reply } from '#scenario/engine/participants.ts';
import { cacheFor } from '#scenario/engine/simulation.ts';
import type { Scenario } from '#scenario/format/schema.ts';
import { completion, usageOf, type WireUsage } from './completion.ts';
import { requestBody, ScriptedReplies, type Purpose } from './scripted-replies.ts';

const MOST_BYTES = 32 * 2 ** 20;

/** One HTTP request, as the server saw it. */
export interface Served {
  readonly purpose: Purpose;
  readonly messages: number;
  readonly reply: Reply;
  readonly usage: WireUsage | undefined;
}

const failure = (status: number, message: string) => ({
  status,
  type: 'application/json',
  body: JSON.stringify({ error: { message } }),
});

/** A chat-completions endpoint whose model is a scenario's script. It is not yet listening. */
export function modelServer(scenario: Scenario, onServed: (served: Served) => void): Server {
  const replies = new ScriptedReplies(scenario);
  const cache = cacheFor({ ...scenario.cache, writes: false });

  async function answer(request: IncomingMessage) {
    const { method, url = '', headers } = request;
    // Any web page can post to a local port. Only browsers send an Origin header, so those requests are refused.
    if (headers.origin) return failure(403, 'This server is for a harness, not for a web page.');
    if (method !== 'POST' || !/\/chat\/completions(\?|$)/.test(url))
      return failure(404, 'Only POST /chat/completions is served.');
    if (Number(headers['content-length']) > MOST_BYTES)
      return failure(413, `A request may be at most ${MOST_BYTES} bytes.`);
    const { data: body } = requestBody.safeParse(await json(request).catch(() => undefined));
    if (!body) return failure(400, 'The body must be JSON with a list of messages.');

    const purpose = headers['x-deepseek-harness-compact'] ? 'summary' : body.tools?.length ? 'step' : 'title';
    const reply = await replies.reply(String(headers['x-deepseek-harness-session-id'] ?? ''), purpose, body);
    const usage = reply.httpError ? undefined : usageOf(body, reply, cache);
    onServed({ purpose, messages: body.messages.length, reply, usage });
    return usage
      ? { status: 200, ...completion(body, reply, usage) }
      : failure(reply.httpError ?? 500, 'The scenario scripts this failure.');
  }

  return createServer(async (request, response) => {
    const { status, type, body } = await answer(request).catch((error) => failure(500, String(error)));
    response.writeHead(status, { 'content-type': type }).end(body);
  });
}
