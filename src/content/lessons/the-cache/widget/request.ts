import { blocksOfRequest, type TextBlock } from '#analysis/requests/request-text.ts';
import { at } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';

/** The request that opens the second turn: it has files in the middle and a new question at the bottom. */
export const requestToBreak = (run: Recording): TextBlock[] => blocksOfRequest(run, at(run.session.turns, 1).from);
