/** A transcript as a scenario's YAML. */
import { Document, isScalar, Scalar, visit } from 'yaml';
import type { ToolKind } from '#session/types.ts';
import { unused, writeArguments } from './arguments.ts';
import { joined, type Review } from './review.ts';
import type { LoggedCall, LoggedReply, LoggedTurn, Transcript } from './transcript.ts';

const LONGEST_TITLE = 60;
const LONGEST_NAME = 60;
/** What people and the model say gets this many times the room of a result. */
const SPEECH = 3;
/** A call's other keys, and what every object has. */
const isReserved = (name: string): boolean =>
  ['written', 'recorded', 'changes', 'fails'].includes(name) || name in Object.prototype;

/** Gives each of the log's tools a name that a scenario accepts, and that no other has. */
function nameTools(review: Review, calls: readonly LoggedCall[]): Map<string, { name: string; kind: ToolKind }> {
  const tools = new Map<string, { name: string; kind: ToolKind }>();
  const taken = new Set<string>();
  for (const { name: logged, kind } of calls) {
    if (tools.has(logged)) continue;
    const plain = joined(review.stretches(logged, LONGEST_NAME, '_'))
      .replace(/[<>]/g, '')
      .replace(/[^\w-]+/g, '_')
      .replace(/^[_-]+/, '');
    const start = /^[a-z]/i.test(plain) ? plain : `tool${plain}`;
    const name = unused(start.slice(0, LONGEST_NAME), (each) => taken.has(each) || isReserved(each));
    taken.add(name);
    tools.set(logged, { name, kind });
  }
  return tools;
}

function yamlOf(scenario: object): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
  visit(document, (place, node) => {
    if (!isScalar(node) || typeof node.value !== 'string') return;
    // Only text that starts with a letter is safe from being read as a typing slip, or from losing its spaces.
    if (place !== 'key' && node.value.includes('\n') && /\S/.test(node.value)) node.type = Scalar.BLOCK_LITERAL;
    else if (!/^\p{L}.*$/u.test(node.value)) node.type = Scalar.QUOTE_DOUBLE;
  });
  return document.toString({ lineWidth: 0, singleQuote: false, doubleQuotedMinMultiLineLength: Infinity });
}

/** `limit` is the room for one result, in characters. */
export function writeScenario(
  review: Review,
  transcript: Transcript,
  title: string | undefined,
  limit: number,
): string {
  const { phrases } = review;
  const { turns, descriptions } = transcript;
  const tools = nameTools(
    review,
    turns.flatMap(({ replies }) => replies.flatMap(({ calls }) => calls)),
  );

  function writeCall(call: LoggedCall) {
    const name = tools.get(call.name)?.name ?? '';
    const result = call.result ?? { id: `${call.id}-result`, text: phrases.noResult };
    return {
      [name]: writeArguments(review, call, limit, name),
      recorded: review.result(result, limit, name),
      fails: call.outcome === 'denied' ? call.outcome : call.outcome === 'error' || undefined,
    };
  }

  function writeReply(reply: LoggedReply, end: LoggedTurn['end'] | undefined) {
    const think = review.optional(reply.think, 'thinking', limit);
    if (!reply.calls.length) return { think, say: review.sentence(reply.say, 'assistant', limit * SPEECH) };
    const say = review.optional(reply.say, 'assistant', limit * SPEECH);
    const calls = reply.calls.map(writeCall);
    const failure = calls.some(({ fails }) => fails === 'denied') ? 'denied' : 'failed';
    return {
      think,
      say,
      calls,
      // The stage would call any early end an interruption.
      caption: end && end !== 'stopped' ? phrases[end] : undefined,
      outcome: calls.some(({ fails }) => fails) ? failure : undefined,
      stopTurn: end && true,
    };
  }

  function writeTurn({ number, system, summary, user, context, replies, end }: LoggedTurn, index: number) {
    review.turn = number;
    const prompt = system && review.sentence(system, 'system', limit);
    const compact = summary && review.sentence(summary, 'summary', limit * SPEECH);
    const typed = review.sentence(user, 'user', limit * SPEECH);
    const added = context.flatMap((each) => review.optional(each, 'injected', limit) ?? []);
    // The first turn has no history for a summary to replace.
    if (compact && !index) added.unshift(compact);
    return {
      system: prompt,
      compact: index ? compact : undefined,
      user: typed,
      context: added.length ? added : undefined,
      replies: replies.map((reply, position) => writeReply(reply, position === replies.length - 1 ? end : undefined)),
    };
  }

  function writeTitle(): string {
    const source = title?.trim() ? title : turns.find(({ user }) => !review.isLeftOut(user.id))?.user.text;
    const stretches = review.isLeftOut('title') ? [] : review.opening(source ?? '', LONGEST_TITLE);
    return review.add('title', 'title', joined(stretches) ? stretches : [{ text: phrases.untitled }]);
  }

  const ownTool = ([logged, { name, kind }]: [string, { name: string; kind: ToolKind }]) => {
    const said = { id: `tool-${logged}`, text: descriptions.get(logged) || phrases.noDescription };
    return [name, { description: review.sentence(said, 'tool', limit / 4, name), kind }];
  };
  const scenario = {
    version: 1,
    title: writeTitle(),
    goal: phrases.origin,
    // The usual folder is in a home folder, which the scan would find.
    folder: '/project',
    system: review.sentence(transcript.system, 'system', limit),
    tools: [],
    ownTools: tools.size ? Object.fromEntries([...tools].map(ownTool)) : undefined,
    turns: turns.map(writeTurn),
  };
  return yamlOf(scenario);
}
