import { z } from '../format/zod.ts';
import { defineTool, textParameter, ToolError } from './tool.ts';

export const subagent = defineTool({
  kind: 'other',
  parameters: z.object({
    description: textParameter('The task in a few words.'),
    prompt: textParameter('All that it needs to know.'),
  }),
  descriptions: {
    short: 'Hand a task to a second agent, which starts afresh and returns only its answer.',
    full: `Hand a self-contained task to a second agent and wait for its answer. It works in the same folder with the same tools, except this one, but sees nothing of this conversation. So the prompt must say what to do, where to look and what to report.
Only its final answer comes back to you, which keeps a long search out of your own history. Its requests are still paid for. It cannot ask the person anything: a call of its own that needs approval is refused. Do not use it for something that one or two calls would settle.`,
  },
  async run({ delegate }, { prompt }) {
    const answer = await delegate(prompt);
    if (!answer) throw new ToolError('SUBAGENT_FAILED', 'the subagent ended without an answer');
    return answer;
  },
});
