/** What the harness itself says to the model. A scenario can replace the system prompt and the tool descriptions. */
import type { ToolName } from '../tools/definitions.ts';

export interface Prompts {
  system(folder: string): string;
  readonly tools: Readonly<Record<ToolName, string>>;
}

export const SHORT_PROMPTS: Prompts = {
  system: (folder) =>
    `You are an assistant working in ${folder}. Use the tools to look at files and change them. ` +
    'Read a file before you edit it. Report only what you did and saw.',
  tools: {
    read: 'Show a text file, with line numbers.',
    edit: 'Replace one exact piece of text in a file that you have read.',
    write: 'Create a file, or replace the whole of one that you have read.',
    glob: 'List the files whose names match a pattern.',
    grep: 'Find the lines that match a pattern, across files.',
    bash: 'Run a shell command and return what it printed.',
    subagent: 'Hand a task to a second agent, which starts afresh and returns only its answer.',
  },
};

export const TITLE_PROMPT =
  'Name this conversation in about five words, in its own language. Reply with the name alone.';

export const SUMMARY_PROMPT =
  'Everything above is about to be replaced by your summary of it. Keep the goal, the decisions, ' +
  'the files that were changed and what is left to do.';

export const summaryMessage = (summary: string): string =>
  `The earlier conversation has been replaced by this summary.\n\n${summary}`;

export const repeatReminder = (tool: string, times: number): string =>
  `You have now made the same ${tool} call ${times} times in a row. ` +
  'Look at its last result, then try something different or stop.';
