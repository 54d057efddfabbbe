import { scenarioSchema } from '#scenario/format/schema.ts';
import { z } from '#scenario/format/zod.ts';
import { TOOL_NAMES, TOOLS } from '#scenario/tools/index.ts';
import { parametersOf } from '#scenario/tools/tool.ts';
import type { Schema } from './completion.ts';

/** The format, with the built-in tools filled in where it leaves a tool's name or arguments open. */
export function completionSchema(): Schema {
  const tools = Object.fromEntries(TOOL_NAMES.map((name) => [name, parametersOf(TOOLS[name]) as Schema]));
  const byTool: Schema = { propertyNames: { enum: [...TOOL_NAMES] } };
  const additions = { calls: { properties: tools }, policy: byTool, switches: byTool, toolDescriptions: byTool };
  return z.toJSONSchema(scenarioSchema('en'), {
    io: 'input',
    reused: 'ref',
    override({ jsonSchema: { properties = {} } }) {
      for (const [key, addition] of Object.entries(additions)) {
        if (key in properties) properties[key] = { anyOf: [addition, properties[key] as Schema] };
      }
    },
  });
}
