import { textOf } from '#session/parts.ts';
import type { Part } from '#session/types.ts';
import { row, string, type Row } from '../common/json.ts';

/** Tells who wrote each message under the user's role. */
export class Senders {
  /** The latest slash command that a person gave with words of their own, until those words are sent. */
  #command: { readonly name: unknown; readonly words: string } | undefined;

  command({ name, args, source }: Row): void {
    const words = string(args)?.trim();
    if (words && row(source).kind === 'user') this.#command = { name, words };
  }

  kindOf({ kind, plugin }: Row, parts: readonly Part[]): 'user' | 'summary' | 'injected' {
    if (kind === 'compact-checkpoint' || plugin === 'compact') return 'summary';
    return kind === 'user' || this.#passesOnCommand(kind, parts) ? 'user' : 'injected';
  }

  /** `/goal` sends the person's words under its own name, quoted as JSON. Its later rounds are automatic. */
  #passesOnCommand(kind: unknown, parts: readonly Part[]): boolean {
    const command = this.#command;
    if (!command || command.name !== kind || !textOf(parts).includes(JSON.stringify(command.words))) return false;
    this.#command = undefined;
    return true;
  }
}
