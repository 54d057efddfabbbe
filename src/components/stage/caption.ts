import { callPart, subjectOf, type PartsOf } from '#analysis/calls/part-summary.ts';
import { isNeverInChat, type Scene } from '#analysis/playback/scene.ts';
import type { Locale } from '#i18n/locales.ts';
import { at } from '#session/lookup.ts';
import type { CallId, Session } from '#session/types.ts';
import { stageWords } from './words/index.ts';

const LONGEST_SUBJECT = 36;

/** The sentence for a beat, worked out from what happens in it. */
export function captionOf(
  locale: Locale,
  session: Session,
  partsOf: PartsOf,
  { beat, stack }: Scene,
  isSending: boolean,
): string {
  const t = stageWords(locale).captions;
  if (beat.question) return beat.showsAnswer ? t.answered : t.paused;
  const [main] = session.threads;
  const turn = at(session.turns, beat.turn);
  const number = beat.request + 1;
  const resent = stack.filter((block) => block.state === 'again').length;

  const subject = (call: CallId) => {
    const part = callPart(session, partsOf, call);
    const text = part ? subjectOf(part) : '';
    if (text.length <= LONGEST_SUBJECT) return text;
    // A path says most at its end, and a command at its start.
    return text.includes(' ') ? `${text.slice(0, LONGEST_SUBJECT)}…` : `…${text.slice(-LONGEST_SUBJECT)}`;
  };
  const named = (call: CallId) => `${at(session.calls, call).name} ${subject(call)}`.trim();

  if (beat.call !== undefined) {
    const { kind, outcome, basis } = at(session.calls, beat.call);
    if (beat.phase === 'check') return (beat.asks ? t.ask : t.check)(named(beat.call));
    if (beat.phase === 'append') {
      if (number === main.requests.length) return t.appendLast;
      if (outcome === 'denied') return t.appendRefusal(number + 1) + (basis ? t.given[basis] : '');
      return (basis ? t.appendGiven[basis] : t.append)(number + 1);
    }
    if (basis) {
      const action = isSending ? t.sendOut : outcome === 'error' ? t.fail : t.standIn;
      return action(named(beat.call)) + t.given[basis];
    }
    if (isSending) return t.sendOut(named(beat.call));
    if (outcome === 'error') return t.fail(named(beat.call));
    const isOnFile = (kind === 'read' || kind === 'edit') && outcome === 'ok' && subject(beat.call);
    return isOnFile ? t[kind](subject(beat.call)) : t.run(named(beat.call));
  }

  const calls = session.messages[main.requests[beat.request]?.reply ?? -1]?.calls ?? [];
  switch (beat.phase) {
    case 'prompt':
      if (turn.prompt === undefined) return turn.beganEarlier ? t.beganEarlier : t.automaticTurn;
      return turn.from === 0 ? t.firstPrompt : t.laterPrompt;
    case 'assemble':
      if (number === 1) return t.assembleFirst(stack.filter(({ kind }) => isNeverInChat(kind)).length);
      return main.spans.some((span) => span.until === beat.request)
        ? t.assembleAfterCut(number)
        : t.assemble(number, stack.length - resent);
    case 'send':
      return resent ? t.send(stack.length, resent) : t.sendFirst;
    case 'reply':
      if (calls[0] === undefined) return t.replyWithText;
      return calls.length > 1 ? t.replyWithCalls(calls.length) : t.replyWithCall(named(calls[0]));
    default: {
      const isAnswered =
        turn.until > turn.from && calls.length === 0 && (turn.end === 'completed' || turn.end === 'open');
      return (isAnswered ? t.end : t.endEarly)(turn.until - turn.from);
    }
  }
}
