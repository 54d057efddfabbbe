import { scenarioSchema } from './schema.ts';
import { z } from './zod.ts';

/** The format as editors understand it, for completion and for marking a wrong key. */
export const scenarioJsonSchema = () => ({
  title: 'Agent Loop Lab scenario',
  ...z.toJSONSchema(scenarioSchema('en'), { io: 'input', target: 'draft-7', reused: 'ref' }),
});
