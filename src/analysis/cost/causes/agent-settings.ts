/** Each agent's own commands and settings. An agent that has none for a purpose gets the advice without one. */
import type { Session, ToolKind } from '#session/types.ts';
import { RESULT_CAP_TOKENS } from '../what-if-sizes.ts';

/** At about four characters to a token. */
const CAP_CHARACTERS = RESULT_CAP_TOKENS * 4;

export interface AgentSettings {
  readonly compact?: string;
  /** Shows or turns off what is in the head. */
  readonly head?: string;
  readonly instructions?: string;
  readonly removeTools?: string;
  /** Each limits the results of one kind of tool, or of all. */
  readonly resultCaps?: readonly { readonly setting: string; readonly kind?: ToolKind }[];
  readonly longerCache?: string;
  readonly stop?: string;
  readonly effort?: string;
  readonly subagentModel?: string;
  /** A smaller model that `subagentModel` can name, for subagents whose own model matches `replaces`. */
  readonly smallModel?: { readonly name: string; readonly replaces: RegExp };
}

const GEMINI_FAMILY: AgentSettings = {
  compact: '/compress',
  head: '/mcp',
  removeTools: 'settings.json: tools.exclude',
  resultCaps: [{ setting: `settings.json: tools.truncateToolOutputThreshold = ${CAP_CHARACTERS}`, kind: 'command' }],
  stop: 'Esc',
  effort: '/model',
};

const AGENT_SETTINGS: Readonly<Record<Session['format'], AgentSettings>> = {
  'claude-code': {
    compact: '/compact',
    head: '/context, /mcp',
    instructions: 'CLAUDE.md',
    removeTools: 'claude --disallowedTools',
    resultCaps: [
      { setting: `BASH_MAX_OUTPUT_LENGTH=${CAP_CHARACTERS}`, kind: 'command' },
      { setting: `CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS=${RESULT_CAP_TOKENS}`, kind: 'read' },
    ],
    longerCache: 'ENABLE_PROMPT_CACHING_1H=1',
    stop: 'Esc',
    effort: '/effort low',
    subagentModel: 'CLAUDE_CODE_SUBAGENT_MODEL',
    smallModel: { name: 'claude-haiku-4-5', replaces: /claude/i },
  },
  codex: {
    compact: '/compact',
    head: 'config.toml: mcp_servers.<name>.enabled = false',
    instructions: 'AGENTS.md',
    removeTools: 'config.toml: [features], mcp_servers.<name>.disabled_tools',
    resultCaps: [{ setting: `config.toml: tool_output_token_limit = ${RESULT_CAP_TOKENS}` }],
    stop: 'Esc',
    effort: 'config.toml: model_reasoning_effort = "low"',
    subagentModel: '.codex/agents/<name>.toml: model',
  },
  'copilot-cli': {
    compact: '/compact',
    head: '/context, /mcp',
    instructions: '.github/copilot-instructions.md',
    removeTools: 'copilot --excluded-tools',
    resultCaps: [{ setting: `COPILOT_LARGE_OUTPUT_THRESHOLD_BYTES=${CAP_CHARACTERS}` }],
    stop: 'Esc',
    effort: 'copilot --reasoning-effort low',
    subagentModel: '.github/agents/<name>.agent.md: model',
  },
  opencode: {
    compact: '/compact',
    head: 'opencode.json: mcp',
    instructions: 'AGENTS.md',
    removeTools: 'opencode.json: permission',
    resultCaps: [{ setting: `opencode.json: tool_output.max_bytes = ${CAP_CHARACTERS}` }],
    stop: 'Esc',
    effort: '/models',
    subagentModel: 'opencode.json: agent.<name>.model',
  },
  'gemini-cli': { ...GEMINI_FAMILY, instructions: 'GEMINI.md', subagentModel: '.gemini/agents/<name>.md: model' },
  'qwen-code': { ...GEMINI_FAMILY, instructions: 'QWEN.md', subagentModel: '.qwen/agents/<name>.md: model' },
  pi: {
    compact: '/compact',
    head: 'pi --no-extensions --no-skills',
    instructions: 'AGENTS.md',
    removeTools: 'pi --exclude-tools',
    longerCache: 'PI_CACHE_RETENTION=long',
    stop: 'Esc',
    effort: 'pi --thinking low',
  },
  dsh: { compact: '/compact', instructions: 'AGENTS.md' },
  // The author of a messages array writes the request, so these are its fields.
  messages: { head: 'system, tools', removeTools: 'tools', longerCache: 'cache_control.ttl = "1h"' },
  scenario: {},
};

export const settingsOf = ({ format }: Session): AgentSettings => AGENT_SETTINGS[format];
