/** The real loop, with a student writing the model's replies. Each call plays all of them from the start. */
import type { Locale } from '../i18n/locales.ts';
import type { SentMessage, CallReport, Model, ModelRequest, Reply } from '../scenario/engine/participants.ts';
import { DiskInspector } from '../scenario/engine/disks.ts';
import type { OwnReply } from '../scenario/engine/own-reply.ts';
import { parseScenario } from '../scenario/format/parse.ts';
import type { ScenarioProblem } from '../scenario/format/problems.ts';
import type { Disk } from '../scenario/run.ts';
import { testRunner } from '../scenario/sandbox/run-tests.ts';
import type { ScriptedArguments, ScriptedReply } from '../scenario/format/schema.ts';
import { Script } from '../scenario/engine/script.ts';
import { Simulation } from '../scenario/engine/simulation.ts';
import { runHarness } from '../machines/harness.ts';

export interface PlayedReplies {
  /** The request that awaits a reply, or the last one when the session is over. */
  readonly blocks: readonly Pick<SentMessage, 'kind' | 'parts'>[];
  /** How many of the replies were used. */
  readonly heard: number;
  /** How the call in the last reply went, if it had one and that has ended. */
  readonly outcome?: CallReport['outcome'];
  /** The replies of each turn that has begun, in the form of a scenario's `replies`. */
  readonly turns: readonly (readonly ScriptedReply[])[];
  /** The workspace, which stays out of the model's sight until the session is over. */
  readonly disk?: Disk;
}

export type RepliesResult = { ok: true; played: PlayedReplies } | { ok: false; problems: ScenarioProblem[] };

class OutOfReplies extends Error {}

/** What the main conversation and its subagents share. */
interface Shared {
  readonly waiting: OwnReply[];
  /** Writes titles and summaries, which the student is not asked for. */
  readonly script: Script;
  blocks: readonly SentMessage[];
  outcome?: CallReport['outcome'];
}

/** A model that gives the student's replies in order, and writes each down as a scenario would. */
class StudentModel implements Model {
  /** Where the replies are written down. */
  record: ScriptedReply[] = [];
  readonly #shared: Shared;
  #lastArguments: ScriptedArguments = {};

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  async reply(request: ModelRequest): Promise<Reply> {
    if (request.purpose !== 'step') return this.#shared.script.reply(request);
    this.#shared.blocks = request.blocks;
    const next = this.#shared.waiting.shift();
    if (!next) throw new OutOfReplies();
    const { say, call } = next;
    this.#shared.outcome = undefined;
    this.#lastArguments = { ...call?.arguments };
    this.record.push({ ...(say && { say }), ...(call && { calls: [{ [call.name]: this.#lastArguments }] }) });
    return { text: say, calls: call && [call] };
  }

  stepEnded([report]: readonly CallReport[]): void {
    const reply = this.record.at(-1);
    this.#shared.outcome = report?.outcome;
    if (reply && report && report.outcome !== 'ok') reply.outcome = report.outcome === 'error' ? 'failed' : 'denied';
  }

  subagent(): Model {
    const model = new StudentModel(this.#shared);
    this.#lastArguments.replies = model.record;
    return model;
  }
}

/** Plays a scenario's turns with these replies in place of its own. Whatever needs approval is allowed. */
export async function playReplies(yaml: string, locale: Locale, replies: readonly OwnReply[]): Promise<RepliesResult> {
  const parsed = parseScenario(yaml, locale);
  if (!parsed.ok) return parsed;
  const runTests = testRunner();
  const simulation = new Simulation(parsed.scenario, { runTests });
  const script = new Script(parsed.scenario);
  const shared: Shared = { waiting: [...replies], script, blocks: [] };
  const model = new StudentModel(shared);
  const turns: ScriptedReply[][] = [];

  async function nextPrompt() {
    const prompt = await script.nextPrompt();
    if (prompt) turns.push((model.record = []));
    return prompt;
  }

  let disk: Disk | undefined;
  try {
    await runHarness(simulation, { person: { nextPrompt }, model: model, approver: async () => 'allow' });
    disk = await new DiskInspector(simulation.snapshots[0].files, runTests).diskOf({
      files: simulation.environment.workspace.files,
    });
  } catch (error) {
    if (!(error instanceof OutOfReplies)) throw error;
  }
  const blocks = shared.blocks.map(({ kind, parts }) => ({ kind, parts }));
  const heard = replies.length - shared.waiting.length;
  return { ok: true, played: { blocks, heard, outcome: shared.outcome, turns, disk } };
}
