type Command = 'next' | 'back' | 'restart';

const COMMANDS: Record<string, Command> = {
  ArrowRight: 'next',
  PageDown: 'next',
  ' ': 'next',
  ArrowLeft: 'back',
  PageUp: 'back',
  Home: 'restart',
};

/** These scroll the page, unless the student is working in the stage. Some clickers send nothing else. */
const COMMANDS_WITHIN: Record<string, Command> = { ArrowDown: 'next', ArrowUp: 'back' };

/** What a key asks of a stage. A clicker never gives it the focus, so it listens while it fills the screen's middle. */
export function commandFor(event: KeyboardEvent, stage: HTMLElement): Command | undefined {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  if (!(target instanceof Element) || target.closest('input, textarea, select, dialog, [contenteditable]'))
    return undefined;
  if (key === ' ' && target.closest('button, summary')) return undefined;
  const { top, bottom } = stage.getBoundingClientRect();
  if (top > innerHeight / 2 || bottom < innerHeight / 2) return undefined;
  return COMMANDS[key] ?? (stage.contains(target) || 'projector' in stage.dataset ? COMMANDS_WITHIN[key] : undefined);
}
