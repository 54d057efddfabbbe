import { isOwnAttempt, type Body, type Line } from './lines.ts';

const STARTS_ANEW = new Set<Body['type']>(['prompt', 'command', 'shell']);
/** The request left, or was about to. */
const SIGNS_OF_A_TRY = new Set<Body['type']>(['retry', 'api-error', 'interruption']);

/** Whether a line went to the model. Only the lines after it show that. */
interface Sequel {
  readonly reachesModel: boolean;
  /** A slash command was replaced by its prompt. */
  readonly wasExpanded: boolean;
}

export function sequelOf(lines: readonly Line[], index: number): Sequel {
  let wasExpanded = false;
  let ranLocally = lines[index]?.body.type === 'shell';
  for (let next = index + 1; ; next++) {
    const body = lines[next]?.body;
    if (!body || STARTS_ANEW.has(body.type)) return { reachesModel: false, wasExpanded };
    // A command can print something and still go on to the model.
    const isSent = body.type === 'block' || (body.type === 'attempt' && isOwnAttempt(body));
    if (isSent || (!ranLocally && SIGNS_OF_A_TRY.has(body.type))) return { reachesModel: true, wasExpanded };
    // The next reply answers the timer or the notification, and not a command that has already run.
    const isWoken = body.type === 'link' ? body.marks === 'timer' : ranLocally && body.type === 'notification';
    if (isWoken) return { reachesModel: false, wasExpanded };
    ranLocally ||= body.type === 'command-output';
    wasExpanded = !ranLocally && (wasExpanded || body.type === 'meta');
  }
}
