import { count } from '../../i18n/format.ts';
import { at } from '../../session/lookup.ts';
import type { Session } from '../../session/types.ts';
import { inputOf } from '../../session/usage.ts';

/** Whether the size of one of the main conversation's requests is our estimate. */
export const isEstimated = ({ usageBasis, threads: [main] }: Session, request: number): boolean =>
  usageBasis === 'estimated' || inputOf(at(main.requests, request).usage) === undefined;

export const inputText = (session: Session, request: number): string =>
  `${isEstimated(session, request) ? '≈' : ''}${count(at(session.threads[0].requests, request).inputTokens)}`;
