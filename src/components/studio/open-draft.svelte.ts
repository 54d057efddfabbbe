import type { Locale } from '#i18n/locales.ts';
import type { OpeningProblem } from '#scenario/format/refusals.ts';
import { openLink } from '#scenario/format/share-link.ts';
import { hasSharedScenario } from '../share/address.ts';
import { changeQuery } from '../ui/address.ts';
import { builtIns } from './built-ins.ts';
import { Drafts, type Draft } from './drafts.ts';
import { studioWords } from './words/index.ts';

export const TEMPLATE = 'template';

const addressQuery = () => Object.fromEntries(new URLSearchParams(location.search));

/** Which text is open in the studio. The address names it, so that a reload and a change of language find it again. */
export class OpenDraft {
  readonly drafts = new Drafts();
  /** Undefined for an example that has not been changed. */
  draft = $state.raw<Draft>();
  hasUnsaved = $state(false);
  /** Why the link or example that was asked for is not the one open. */
  refusal = $state.raw<OpeningProblem>();

  readonly #locale: Locale;
  readonly #onopen: (yaml: string) => void;

  constructor(locale: Locale, onopen: (yaml: string) => void) {
    this.#locale = locale;
    this.#onopen = onopen;
  }

  /** Opens what the address names, or else the latest draft. */
  async resume(): Promise<void> {
    const shared = hasSharedScenario() ? await openLink(location.hash) : undefined;
    if (shared) history.replaceState(history.state, '', location.pathname + location.search);
    if (shared?.ok) return this.openText(shared.yaml);
    const { from: example, draft: id } = addressQuery();
    const all = this.drafts.list();
    const draft = example ? undefined : (all.find((each) => each.id === id) ?? all[0]);
    if (draft) this.openDraft(draft);
    else await this.openExample(example ?? TEMPLATE);
    this.refusal ??= shared?.problem;
  }

  /** The template stands in for an example that does not exist or cannot be fetched. */
  async openExample(name: string): Promise<void> {
    const load = builtIns.get(name);
    const yaml = await load?.().catch(() => undefined);
    this.#open(yaml ?? studioWords(this.#locale).template, undefined, yaml ? name : TEMPLATE);
    if (load && !yaml) this.refusal = { code: 'not-fetched' };
  }

  openDraft(draft: Draft): void {
    this.#open(draft.yaml, draft);
  }

  /** A file, a link or a recording becomes a draft at once. */
  openText(yaml: string): void {
    this.openDraft(this.drafts.list().find((each) => each.yaml === yaml) ?? this.drafts.save(undefined, yaml, ''));
  }

  save(yaml: string, title: string): void {
    this.#hold(this.drafts.save(this.draft, yaml, title));
  }

  #open(yaml: string, draft: Draft | undefined, example?: string): void {
    this.refusal = undefined;
    this.#hold(draft, example);
    this.#onopen(yaml);
  }

  #hold(draft: Draft | undefined, example = TEMPLATE): void {
    this.draft = draft;
    this.hasUnsaved = this.drafts.hasUnsaved;
    changeQuery((query) => {
      query.delete(draft ? 'from' : 'draft');
      query.set(draft ? 'draft' : 'from', draft?.id ?? example);
    });
  }
}
