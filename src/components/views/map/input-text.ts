import { count } from '#i18n/format.ts';
import { at } from '#session/lookup.ts';
import type { Session } from '#session/types.ts';
import { isEstimated } from '#session/usage.ts';

export const inputText = (session: Session, request: number): string =>
  `${isEstimated(session, request) ? '≈' : ''}${count(at(session.threads[0].requests, request).inputTokens)}`;
