/** The real loop, with a person in the model's seat. Nothing is kept between calls: their replies are played again. */
import type { Block, CallReport, Model, ModelRequest, Reply } from '../scenario/engine/cast.ts';
import { steppedClock } from '../scenario/engine/clock.ts';
import { DiskInspector } from '../scenario/engine/disks.ts';
import type { OwnReply } from '../scenario/engine/own-reply.ts';
import { parseScenario } from '../scenario/format/parse.ts';
import type { ScenarioProblem } from '../scenario/format/problems.ts';
import type { Disk } from '../scenario/run.ts';
import { testRunner } from '../scenario/sandbox/run-tests.ts';
import type { ScenarioLocale, ScriptedArguments, ScriptedReply } from '../scenario/format/schema.ts';
import { Script } from '../scenario/engine/script.ts';
import { World } from '../scenario/engine/world.ts';
import { runHarness } from '../machines/harness.ts';

export interface PlayedReplies {
  /** The request that awaits a reply, or the last one when the session is over. */
  readonly blocks: readonly Pick<Block, 'kind' | 'tokens' | 'parts'>[];
  /** How many of the replies were heard. */
  readonly heard: number;
  /** How the call in the last reply went, if it had one and that has ended. */
  readonly outcome?: CallReport['outcome'];
  /** The replies of each turn that has begun, in the form of a scenario's `replies`. */
  readonly turns: readonly (readonly ScriptedReply[])[];
  /** The workspace, which stays out of the model's sight until the session is over. */
  readonly disk?: Disk;
}

export type RepliesResult = { ok: true; sitting: PlayedReplies } | { ok: false; problems: ScenarioProblem[] };

class OutOfReplies extends Error {}

/** What the seats of one session share. */
interface Desk {
  readonly waiting: OwnReply[];
  /** Writes titles and summaries, which are not the player's job. */
  readonly script: Script;
  blocks: readonly Block[];
  outcome?: CallReport['outcome'];
}

class Seat implements Model {
  /** Where the replies are written down. */
  record: ScriptedReply[] = [];
  readonly #desk: Desk;
  #lastArguments: ScriptedArguments = {};

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  async reply(request: ModelRequest): Promise<Reply> {
    if (request.purpose !== 'step') return this.#desk.script.reply(request);
    this.#desk.blocks = request.blocks;
    const next = this.#desk.waiting.shift();
    if (!next) throw new OutOfReplies();
    const { say, call } = next;
    this.#desk.outcome = undefined;
    this.#lastArguments = { ...call?.arguments };
    this.record.push({ ...(say && { say }), ...(call && { calls: [{ [call.name]: this.#lastArguments }] }) });
    return { text: say, calls: call && [call] };
  }

  stepEnded([report]: readonly CallReport[]): void {
    const reply = this.record.at(-1);
    this.#desk.outcome = report?.outcome;
    if (reply && report && report.outcome !== 'ok') reply.outcome = report.outcome === 'error' ? 'failed' : 'denied';
  }

  subagent(): Model {
    const seat = new Seat(this.#desk);
    this.#lastArguments.replies = seat.record;
    return seat;
  }
}

/** Plays a scenario's turns with these replies in place of its own. Whatever needs approval is allowed. */
export async function playReplies(
  yaml: string,
  locale: ScenarioLocale,
  replies: readonly OwnReply[],
): Promise<RepliesResult> {
  const parsed = parseScenario(yaml, locale);
  if (!parsed.ok) return parsed;
  let calls = 0;
  const runTests = testRunner();
  const world = new World(parsed.scenario, { clock: steppedClock(0), nextCallId: () => `call_${++calls}`, runTests });
  const script = new Script(parsed.scenario, { onRequest() {}, onExpectation() {} });
  const desk: Desk = { waiting: [...replies], script, blocks: [] };
  const seat = new Seat(desk);
  const turns: ScriptedReply[][] = [];

  async function nextPrompt() {
    const prompt = await script.nextPrompt();
    if (prompt) turns.push((seat.record = []));
    return prompt;
  }

  let disk: Disk | undefined;
  try {
    await runHarness(world, { person: { nextPrompt }, model: seat, approver: async () => 'allow' });
    disk = await new DiskInspector(world.snapshots[0].files, runTests).diskOf({
      files: world.environment.workspace.files,
    });
  } catch (error) {
    if (!(error instanceof OutOfReplies)) throw error;
  }
  const blocks = desk.blocks.map(({ kind, tokens, parts }) => ({ kind, tokens, parts }));
  const heard = replies.length - desk.waiting.length;
  return { ok: true, sitting: { blocks, heard, outcome: desk.outcome, turns, disk } };
}
