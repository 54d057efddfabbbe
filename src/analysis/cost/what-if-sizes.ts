/** The sizes that the what-ifs assume, in tokens. Each is stated beside the saving that depends on it. */

export const SUMMARY_TOKENS = 2000;

/** The size to which a long tool result is cut. */
export const RESULT_CAP_TOKENS = 2000;

/** How much of a head or of instructions can go is not in a log, so their saving is given for each so many. */
export const TRIM_TOKENS = 1000;

/** What a new conversation is taken to begin with, where the log hides its system prompt and tools in old history. */
export const USUAL_HEAD_TOKENS = 20_000;
