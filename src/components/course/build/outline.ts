/** Turns an MDX file into an outline, computing every fact and widget on the way. It runs at build time. */
import { createHash } from 'node:crypto';
import type { Locale } from '#i18n/locales.ts';
import { isQuestion, type Part, type QuestionPart, type RichText } from '#outline/types.ts';
import { STAGE } from '#outline/widgets.ts';
import { courseWords } from '../words/index.ts';
import { exerciseParts } from './exercise.ts';
import type { Tags } from './extensions.ts';
import { attributeOf as text, findAll, type MdxNode } from './mdx-tree.ts';

/** The tags that give a lesson its shape. All others come from a `tags.ts`. */
export const STRUCTURE = [
  'Predict',
  'Check',
  'Option',
  'Outcome',
  'Cue',
  'Summary',
  'Reading',
  'ReadersOnly',
  'TeacherNote',
  'Exercise',
  'Blank',
  'Answer',
];

export interface Source {
  readonly tree: readonly MdxNode[];
  /** The edition that the others follow. What has no `id` is named after its wording there. */
  readonly original: readonly MdxNode[];
  readonly tags: ReadonlyMap<string, Tags[string]>;
  readonly locale: Locale;
  /** The page's own address, against which its links are resolved. */
  readonly href: string;
}

const named = (nodes: readonly MdxNode[]) => findAll(nodes, 'h2', 'Predict', 'Check', 'Option');
const fingerprint = (node: MdxNode) =>
  createHash('sha256')
    .update(text(node, 'question') + text(node, 'label'))
    .digest('hex')
    .slice(0, 8);

function idsIn(tree: readonly MdxNode[], original: readonly MdxNode[]): Map<MdxNode, string> {
  const [own, first] = [named(tree), named(original)];
  const isAlike = String(own.map(({ tag }) => tag)) === String(first.map(({ tag }) => tag));
  return new Map(
    own.map((node, index) => {
      const twin = (isAlike && first[index]) || node;
      return [node, node.tag === 'h2' ? text(twin, 'id') : text(node, 'id') || `q-${fingerprint(twin)}`];
    }),
  );
}

/** The scenarios that a node's tags name, or that its author says it is `about`. */
const aboutOf = (node: MdxNode | string): string[] =>
  typeof node === 'string'
    ? []
    : [...(`${text(node, 'scenario')} ${text(node, 'about')}`.match(/\S+/g) ?? []), ...node.children.flatMap(aboutOf)];

class OutlineBuilder {
  readonly parts: Part[] = [];
  readonly #source: Source;
  readonly #ids: Map<MdxNode, string>;
  /** Where the parts of the latest tag begin. A teacher's note belongs to all of them. */
  #latest = 0;

  constructor(source: Source, ids: Map<MdxNode, string>) {
    this.#source = source;
    this.#ids = ids;
  }

  async add(node: MdxNode): Promise<void> {
    const last = this.parts.at(-1);
    if (node.tag === 'TeacherNote') {
      const note = await this.#rich(node.children);
      for (const part of this.parts.splice(this.#latest))
        this.parts.push({
          ...part,
          notes: [...(part.notes ?? []), { tag: 'div', children: note }],
          about: [...(part.about ?? []), ...aboutOf(node)],
        });
      return;
    }
    if (node.tag === 'ReadersOnly' && last?.kind === 'prose')
      return void this.parts.splice(-1, 1, { ...last, isForReaders: true });
    const made = await this.#make(node);
    const about = aboutOf(node);
    if ('text' in made && last?.kind === 'prose') {
      this.parts.splice(-1, 1, {
        ...last,
        body: [...last.body, ...made.text],
        about: [...(last.about ?? []), ...about],
      });
      return;
    }
    const parts: readonly Part[] =
      'text' in made ? [{ kind: 'prose', id: last ? `after-${last.id}` : 'opening', body: made.text }] : made.parts;
    this.#latest = this.parts.length;
    this.parts.push(...parts.map((part) => ({ ...part, about: [...about, ...(part.about ?? [])] })));
  }

  async #make(node: MdxNode): Promise<{ text: RichText } | { parts: readonly Part[] }> {
    if (node.tag === 'Exercise') {
      const number = this.parts.filter(({ kind }) => kind === 'exercise').length + 1;
      return { parts: await exerciseParts(node, number, (nodes) => this.#rich(nodes)) };
    }
    const part = await this.#structure(node);
    if (part) return { parts: [part] };
    const inside = findAll(node.children, 'Predict');
    const made = await this.#tag(inside.length ? { ...node, children: [] } : node);
    if ('text' in made) return made;
    const parts = 'parts' in made ? made.parts : [{ kind: 'widget', ...made } as const];
    const questions = await Promise.all(inside.map((each) => this.#question(each)));
    const [host, ...rest] = parts;
    if (!host || !questions[0]) return { parts };
    const asked = questions.map((question) => ({ ...question, within: host.id }));
    return { parts: [...asked, { ...host, opening: questions[0].id } as Part, ...rest] };
  }

  async #structure(node: MdxNode): Promise<Part | undefined> {
    const count = (kind: Part['kind']) => this.parts.filter((part) => part.kind === kind).length;
    const body = () => this.#rich(node.children);
    switch (node.tag) {
      case 'h2':
        return {
          kind: 'prose',
          id: this.#idOf(node),
          heading: { anchor: text(node, 'id'), text: await body() },
          body: [],
        };
      case 'Predict':
      case 'Check':
        return this.#question(node);
      case 'Outcome': {
        const prediction = this.parts.filter(({ kind }) => kind === 'predict')[count('outcome')];
        const id = `${prediction?.id ?? count('outcome') + 1}-outcome`;
        return { kind: 'outcome', id, prediction: prediction?.id ?? '', about: prediction?.about, body: await body() };
      }
      case 'Cue': {
        const stage = this.parts.find(({ id }) => id === STAGE.id);
        if (!stage) throw new Error('A <Cue> needs a <Simulator> before it.');
        const [id, place] = [`cue-${count('cue') + 1}`, text(node, 'to')];
        // The passage that leads up to a cue is about the same run.
        const lead = this.parts.at(-1);
        if (lead?.kind === 'prose')
          this.parts.splice(-1, 1, { ...lead, about: [...(lead.about ?? []), ...(stage.about ?? [])] });
        return { kind: 'cue', id, widget: STAGE.id, place, label: await body(), about: stage.about };
      }
      case 'Summary': {
        const heading = { anchor: 'summary', text: [courseWords(this.#source.locale).lesson.summary] };
        return { kind: 'summary', id: 'summary', heading, body: await body() };
      }
      case 'Reading': {
        const heading = { anchor: 'reading', text: [courseWords(this.#source.locale).lesson.reading] };
        return { kind: 'prose', id: 'reading', heading, body: await body(), isForReaders: true };
      }
      default:
        return undefined;
    }
  }

  #idOf = (node: MdxNode): string => this.#ids.get(node) ?? '';

  async #question(node: MdxNode): Promise<QuestionPart> {
    const options = findAll(node.children, 'Option').map(async (option) => ({
      id: this.#idOf(option),
      label: text(option, 'label'),
      isCorrect: option.attributes['correct'] === true,
      feedback: await this.#rich(option.children),
    }));
    const kind = node.tag === 'Check' ? 'check' : 'predict';
    return { kind, id: this.#idOf(node), question: text(node, 'question'), options: await Promise.all(options) };
  }

  /** A tag from a `tags.ts`, or plain markup. */
  async #tag({ tag, attributes, children }: MdxNode) {
    const inner = await this.#rich(children);
    const make = this.#source.tags.get(tag);
    if (make) return make(attributes as Parameters<typeof make>[0], this.#source.locale, inner);
    if (tag === 'Answer' || tag === 'Blank') return { text: [] };
    if (STRUCTURE.includes(tag)) throw new Error(`<${tag}> must stand on lines of its own, outside any other text.`);
    return { text: [{ tag, attributes: this.#resolved(attributes), children: inner }] };
  }

  /** A relative link would break on an address that has lost its last slash. */
  #resolved(attributes: MdxNode['attributes']) {
    const { href } = attributes;
    if (typeof href !== 'string' || !href.startsWith('.'))
      return Object.keys(attributes).length ? attributes : undefined;
    const { pathname, search, hash } = new URL(href, `file://${this.#source.href}`);
    return { ...attributes, href: pathname + search + hash };
  }

  async #rich(nodes: MdxNode['children']): Promise<RichText> {
    const rich: RichText[number][] = [];
    for (const node of nodes) {
      // Whitespace between the rows of a table or a list is not text.
      if (typeof node === 'string') rich.push(...(node === '\n' && !nodes.some(isWords) ? [] : [node]));
      else {
        const made = await this.#tag(node);
        if (!('text' in made)) throw new Error(`<${node.tag}> must stand on lines of its own, outside any other text.`);
        rich.push(...made.text);
      }
    }
    return rich;
  }
}

const isWords = (node: MdxNode | string) => typeof node === 'string' && node.trim() !== '';

function checkIds(parts: readonly Part[]): void {
  for (const list of [parts, ...parts.filter(isQuestion).map(({ options }) => options)]) {
    const repeated = list.find(({ id }, index) => list.findIndex((other) => other.id === id) < index);
    if (repeated) throw new Error(`The id "${repeated.id}" is used twice.`);
  }
}

export async function partsOf(source: Source): Promise<Part[]> {
  const builder = new OutlineBuilder(source, idsIn(source.tree, source.original));
  for (const node of source.tree) await builder.add(node);
  checkIds(builder.parts);
  return builder.parts;
}
