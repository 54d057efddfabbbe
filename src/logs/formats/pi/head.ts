import { textOf } from '#session/parts.ts';
import { partsOf, toolParts } from '../common/content.ts';
import { list, row, type Row } from '../common/json.ts';
import type { Body } from '../common/lines/types.ts';

/** The system prompt and tools. The first `system` message gives them whole, and later ones only what has changed. */
export class Head {
  readonly #texts = new Set<string>();
  readonly #sections = new Map<string, string>();
  readonly #tools = new Map<unknown, unknown>();

  patch({ content, sections, toolsAdded, toolsRemoved }: Row): Body {
    this.#texts.add(textOf(partsOf(content)));
    for (const [name, text] of Object.entries(row(sections))) {
      if (typeof text === 'string') this.#sections.set(name, text);
      else this.#sections.delete(name);
    }
    for (const tool of list(toolsRemoved)) this.#tools.delete(row(tool).name);
    for (const tool of list(toolsAdded)) this.#tools.set(row(tool).name, tool);
    const text = [...this.#texts, ...this.#sections.values()].filter(Boolean).join('\n\n');
    return { type: 'head', system: partsOf(text), tools: toolParts([...this.#tools.values()]) };
  }
}
