import { isOwnReply, type OwnReply } from '#scenario/engine/own-reply.ts';
import { isRecord } from '#session/json.ts';
import { at } from '#session/lookup.ts';
import { textOf } from '#session/parts.ts';
import { playReplies, type PlayedReplies } from '../play-replies.ts';
import type { Source } from './source.ts';

export interface ModelData extends Omit<Source, 'paths'> {
  readonly first: PlayedReplies;
  /** The scenario's own replies in its first turn. */
  readonly script: readonly OwnReply[];
  /** Replies that have been played already, and so need no engine. */
  readonly rehearsed?: readonly { readonly replies: readonly OwnReply[]; readonly played: PlayedReplies }[];
}

/** A form holds a list or a map as text. */
const asTyped = (given: unknown): unknown =>
  isRecord(given)
    ? Object.fromEntries(
        Object.entries(given).map(([key, each]) => [key, typeof each === 'object' ? JSON.stringify(each) : each]),
      )
    : given;

async function play({ yaml, locale }: Omit<Source, 'paths'>, replies: readonly OwnReply[]): Promise<PlayedReplies> {
  const result = await playReplies(yaml, locale, replies);
  if (!result.ok) throw new Error('The scenario cannot be played.');
  return result.played;
}

export async function modelDataOf({ paths, ...source }: Source): Promise<ModelData> {
  const { session, content } = paths.runs[0];
  const script = session.threads[0].requests
    .slice(0, at(session.turns, 0).until)
    .map(({ reply }): unknown => {
      const parts = at(content.parts, reply);
      const call = parts.find((part) => part.type === 'call');
      return call ? { call: { name: call.name, arguments: asTyped(call.arguments) } } : { say: textOf(parts) };
    })
    .filter(isOwnReply);
  return { ...source, first: await play(source, []), script };
}

/** Plays what a clicker will show: the answer alone, and each beginning of the script. It is for build time. */
export async function rehearse(data: ModelData): Promise<ModelData> {
  const { script } = data;
  const rehearsed = [];
  for (const replies of [script.slice(-1), ...script.map((_, index) => script.slice(0, index + 1))])
    rehearsed.push({ replies, played: await play(data, replies) });
  return { ...data, rehearsed };
}
