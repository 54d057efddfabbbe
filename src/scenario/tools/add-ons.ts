/** The tools that a scenario brings with it: one that loads its skills, and those of its MCP servers. */
import { z } from '../format/zod.ts';
import type { ToolDefinition } from '../../session/types.ts';
import { checkAgainst, definitionOf } from './definitions.ts';
import { ToolError } from './tool.ts';

type ByName<Value> = Readonly<Record<string, Value>>;

interface McpTool {
  readonly description: string;
  /** What each argument means. All are text, and all are required. */
  readonly parameters: ByName<string>;
  readonly rows: readonly ByName<string>[];
}

interface AddOns {
  readonly skills: ByName<{ readonly description: string; readonly body: string }>;
  /** By server, then by tool. */
  readonly mcp: ByName<ByName<McpTool>>;
  readonly toolDescriptions: ByName<string | undefined>;
}

export interface AddOnTool {
  readonly definition: ToolDefinition;
  run(given: unknown): string;
}

export const SKILL_TOOL = 'skill';
const SKILL_PARAMETERS = z.object({ name: z.string().describe('As it is listed.') });
const SKILL_DESCRIPTION = 'Load the instructions of a listed skill. Do so before a task that it covers.';

/** All that the model is told of the skills until it loads one. Undefined when there are none. */
export function skillCatalogue({ skills }: Pick<AddOns, 'skills'>): string | undefined {
  const lines = Object.entries(skills).map(([name, { description }]) => `${name}: ${description}`);
  return lines.length ? ['<available_skills>', ...lines, '</available_skills>'].join('\n') : undefined;
}

function skillTool({ skills, toolDescriptions }: AddOns): AddOnTool {
  return {
    definition: definitionOf(SKILL_TOOL, toolDescriptions[SKILL_TOOL] ?? SKILL_DESCRIPTION, SKILL_PARAMETERS),
    run(given) {
      const { name } = checkAgainst(SKILL_PARAMETERS, given);
      const skill = new Map(Object.entries(skills)).get(name);
      if (!skill) throw new ToolError('UNKNOWN_SKILL', `unknown skill "${name}"`);
      return skill.body;
    },
  };
}

function mcpTool(name: string, { description, parameters, rows }: McpTool): AddOnTool {
  const schema = z.object(
    Object.fromEntries(Object.entries(parameters).map(([key, meaning]) => [key, z.string().describe(meaning)])),
  );
  return {
    definition: definitionOf(name, description, schema),
    run(given) {
      const wanted = Object.entries(checkAgainst(schema, given));
      const found = rows.filter((row) => wanted.every(([key, value]) => row[key] === value));
      return found.map((row) => JSON.stringify(row)).join('\n') || 'No matches found';
    },
  };
}

export const addOnTools = (addOns: AddOns): AddOnTool[] => [
  ...(Object.keys(addOns.skills).length ? [skillTool(addOns)] : []),
  ...Object.entries(addOns.mcp).flatMap(([server, tools]) =>
    Object.entries(tools).map(([name, tool]) => mcpTool(`mcp__${server}__${name}`, tool)),
  ),
];
