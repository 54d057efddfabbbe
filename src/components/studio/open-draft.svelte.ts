import type { Locale } from '#i18n/locales.ts';
import type { DroppedFile } from '#machines/viewer.ts';
import type { OpeningProblem } from '#scenario/format/refusals.ts';
import { openLink } from '#scenario/format/share-link.ts';
import { hasSharedScenario } from '../share/address.ts';
import { Drafts, type Draft } from '../share/drafts.ts';
import { changeQuery } from '../ui/address.ts';
import { madeScenario } from '../ui/made-scenario.ts';
import { builtIns, copyOfBuiltIn } from './built-ins.ts';
import { studioWords } from './words/index.ts';

export const TEMPLATE = 'template';

const addressQuery = () => Object.fromEntries(new URLSearchParams(location.search));

/**
 * The form's title and goal are saved when they lose the focus. Left to lose it as their form is removed, they would
 * write the old lesson over the draft that has just been opened.
 */
const leaveField = () => document.activeElement instanceof HTMLInputElement && document.activeElement.blur();

/** Which text is open in the studio. The address names it, so that a reload and a change of language find it again. */
export class OpenDraft {
  readonly drafts = new Drafts();
  /** Undefined for an example that has not been changed. */
  draft = $state.raw<Draft>();
  hasUnsaved = $state(false);
  /** Why the link or example that was asked for is not the one open. */
  refusal = $state.raw<OpeningProblem>();
  /** What the address names, if there is no such thing here. */
  missing = $state<'draft' | 'example'>();
  /** Set while a scenario is being made from a log: the files that were given, if any. They are never saved. */
  log = $state.raw<readonly DroppedFile[]>();

  readonly #locale: Locale;
  readonly #onopen: (yaml: string) => void;

  constructor(locale: Locale, onopen: (yaml: string) => void) {
    this.#locale = locale;
    this.#onopen = onopen;
  }

  /** Opens what the address names, or the latest draft if it names nothing. No draft stands in for something else. */
  async resume(): Promise<void> {
    leaveField();
    const made = madeScenario.read();
    madeScenario.clear();
    if (made) return this.openText(made);
    const shared = hasSharedScenario() ? await openLink(location.hash) : undefined;
    if (shared) history.replaceState(history.state, '', location.pathname + location.search);
    if (shared?.ok) return this.openText(shared.yaml);
    const { from: example, draft: id } = addressQuery();
    const all = this.drafts.list();
    const draft = id === undefined && !shared ? all[0] : all.find((each) => each.id === id);
    if (example) await this.openExample(example);
    else if (draft) this.openDraft(draft);
    else if (id === undefined) await this.openExample(TEMPLATE);
    else this.#standIn('draft');
    this.refusal ??= shared?.problem;
  }

  async openExample(name: string): Promise<void> {
    const yaml = name === TEMPLATE ? this.#template : await copyOfBuiltIn(name, this.#locale).catch(() => undefined);
    if (yaml) this.#open(yaml, undefined, name);
    else if (builtIns.includes(name)) this.#standIn(undefined, { code: 'not-fetched' });
    else this.#standIn('example');
  }

  openDraft(draft: Draft): void {
    this.#open(draft.yaml, draft);
  }

  /** A file, a link or a recording becomes a draft at once. */
  openText(yaml: string): void {
    leaveField();
    this.openDraft(this.drafts.list().find((each) => each.yaml === yaml) ?? this.drafts.save(undefined, yaml, ''));
  }

  save(yaml: string, title: string): void {
    this.#hold(this.drafts.save(this.draft, yaml, title));
  }

  get #template(): string {
    return studioWords(this.#locale).template;
  }

  /** Shows the template, and says why. The address stays until something is changed, so a reload asks again. */
  #standIn(missing: typeof this.missing, refusal?: OpeningProblem): void {
    [this.draft, this.missing, this.refusal] = [undefined, missing, refusal];
    this.#onopen(this.#template);
  }

  #open(yaml: string, draft: Draft | undefined, example?: string): void {
    [this.refusal, this.log] = [undefined, undefined];
    this.#hold(draft, example);
    this.#onopen(yaml);
  }

  #hold(draft: Draft | undefined, example = TEMPLATE): void {
    this.draft = draft;
    this.missing = undefined;
    this.hasUnsaved = this.drafts.hasUnsaved;
    changeQuery((query) => {
      query.delete(draft ? 'from' : 'draft');
      query.set(draft ? 'draft' : 'from', draft?.id ?? example);
    });
  }
}
