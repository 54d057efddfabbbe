import { createServer, type IncomingMessage, type Server } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Reply } from '#scenario/engine/participants.ts';
import { cacheFor } from '#scenario/engine/simulation.ts';
import type { Scenario } from '#scenario/format/schema.ts';
import { checkMessagesRequest } from '#scenario/provider/check-messages-request.ts';
import { reasonText } from '#scenario/provider/check-request.ts';
import type { ModelRequest } from '#scenario/provider/request.ts';
import { sum } from '#session/lookup.ts';
import type { CacheBlock } from '#session/prefix-cache.ts';
import { estimateTokens } from '#session/tokens.ts';
import type { Usage } from '#session/types.ts';
import { jsonBody, type Api, type HttpBody } from './apis/api.ts';
import { chatApi } from './apis/chat.ts';
import { messagesApi } from './apis/messages.ts';
import { purposeOf, type Purpose } from './model/purpose.ts';
import { ScriptedReplies } from './model/scripted-replies.ts';

const MOST_BYTES = 32 * 2 ** 20;

/** What comes before is the client's base address, such as `/v1` or `/anthropic/v1`. */
const ENDPOINT = /\/(chat\/completions|messages|messages\/count_tokens)$/;

/** One HTTP request, as the server saw it. */
export type Served =
  | { readonly purpose: Purpose; readonly messages: number; readonly reply: Reply; readonly usage: Usage | undefined }
  | { readonly purpose: 'refused'; readonly reason: string };

const tokensIn = (text: string): number => estimateTokens([{ type: 'text', text }]);

/** What really arrived, with the course's estimate of its size. */
const blocksOf = ({ tools, messages }: ModelRequest): CacheBlock[] =>
  [...tools, ...messages.map((message) => ({ ...message, index: undefined, isError: undefined }))].map((entry) => {
    const text = JSON.stringify(entry);
    return { kind: 'wire', text, tokens: tokensIn(text) };
  });

type Response = readonly [status: number, body: HttpBody];

/** An endpoint for both APIs, whose model is a scenario's script. It is not yet listening. */
export function modelServer(scenario: Scenario, onServed: (served: Served) => void): Server {
  const replies = new ScriptedReplies(scenario);
  // Chat completions has no field for what is written to a cache.
  const caches = { chat: cacheFor({ ...scenario.cache, writes: false }), messages: cacheFor(scenario.cache) };

  async function answer(http: IncomingMessage, api: Api, endpoint: string | undefined): Promise<Response> {
    const { method, headers } = http;
    function refuse(status: number, reason: string): Response {
      onServed({ purpose: 'refused', reason });
      return [status, api.error(status, reason)];
    }
    // Any web page can post to a local port. Only browsers send an Origin header, so those requests are refused.
    if (headers.origin) return refuse(403, 'This server is for a harness, not for a web page.');
    if (method !== 'POST' || !endpoint) return refuse(404, 'POST to /v1/chat/completions or /v1/messages.');
    if (Number(headers['content-length']) > MOST_BYTES)
      return refuse(413, `A request may be at most ${MOST_BYTES} bytes.`);

    const body = await json(http).catch(() => undefined);
    const onlyCounts = endpoint === 'messages/count_tokens';
    const checked = onlyCounts ? checkMessagesRequest(body, { onlyCounts }) : api.check(body);
    if (!checked.ok) return refuse(400, reasonText(checked.reason, api.name));
    const { request } = checked;
    const blocks = blocksOf(request);
    if (onlyCounts) return [200, jsonBody({ input_tokens: sum(blocks, ({ tokens }) => tokens) })];

    const purpose = headers['x-deepseek-harness-compact'] ? 'summary' : purposeOf(request, scenario);
    const session = String(headers['x-deepseek-harness-session-id'] ?? headers['x-claude-code-session-id'] ?? '');
    const reply = await replies.reply(request, purpose, session);
    const usage = reply.httpError
      ? undefined
      : { ...caches[api.name].send(blocks, Date.now()), output: tokensIn(JSON.stringify(reply)) };
    onServed({ purpose, messages: Object(body).messages.length, reply, usage });
    if (usage) return [200, api.write({ model: request.model ?? scenario.model, reply, usage }, request, body)];
    const { httpError: status = 500 } = reply;
    return [status, api.error(status, 'The scenario scripts this failure.')];
  }

  return createServer(async (http, response) => {
    const endpoint = ENDPOINT.exec((http.url ?? '').replace(/\/?(\?.*)?$/, ''))?.[1];
    const api = endpoint?.startsWith('messages') ? messagesApi : chatApi;
    const [status, { type, text }] = await answer(http, api, endpoint).catch((error): Response => [
      500,
      api.error(500, String(error)),
    ]);
    response.writeHead(status, { 'content-type': type }).end(text);
  });
}
