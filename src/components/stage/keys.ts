type Command = 'step' | 'back' | 'restart';

const COMMANDS: Record<string, Command> = {
  ArrowRight: 'step',
  PageDown: 'step',
  ' ': 'step',
  ArrowLeft: 'back',
  PageUp: 'back',
  Home: 'restart',
};

/** These scroll the page, unless the student is working in the stage. Some clickers send nothing else. */
const COMMANDS_WITHIN: Record<string, Command> = { ArrowDown: 'step', ArrowUp: 'back' };

/** What a key asks of a stage. A clicker never gives it the focus, so it listens while it fills the screen's middle. */
export function commandFor(event: KeyboardEvent, stage: HTMLElement, isProjected: boolean): Command | undefined {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  if (!(target instanceof Element)) return undefined;
  const { top, bottom } = stage.getBoundingClientRect();
  if (top > innerHeight / 2 || bottom < innerHeight / 2) return undefined;
  // A prediction keeps Space, ↑ and ↓ for choosing.
  if (target.matches('[type=radio]')) return key === ' ' || !stage.contains(target) ? undefined : COMMANDS[key];
  if (target.closest('input, textarea, select, dialog, [contenteditable]')) return undefined;
  if (key === ' ' && target.closest('button, summary')) return undefined;
  return COMMANDS[key] ?? (stage.contains(target) || isProjected ? COMMANDS_WITHIN[key] : undefined);
}
