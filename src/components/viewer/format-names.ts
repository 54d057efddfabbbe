export const FORMAT_NAMES = {
  dsh: 'dsh',
  'claude-code': 'Claude Code',
  codex: 'Codex',
  messages: 'messages',
  scenario: 'scenario',
};
