import type { Call } from '#session/types.ts';

/** The name of an agent's standard tool is not private. Any other may be, such as one from an MCP server. */
export const publicToolName = ({ kind, name }: Call): string | undefined => (kind === 'other' ? undefined : name);
