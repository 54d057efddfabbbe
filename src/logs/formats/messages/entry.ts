import type { Part } from '#session/types.ts';
import type { Result } from '../common/content.ts';
import type { Passes } from '../common/passes.ts';

/** One entry of the array, in any dialect. */
export interface Entry {
  /** `skipped` could not be read, but was sent. */
  readonly role: 'system' | 'tools' | 'user' | 'model' | 'injected' | 'summary' | 'skipped';
  readonly parts: readonly Part[];
  readonly results: readonly Result[];
  /** Only Anthropic's results say whether the tool failed. */
  readonly hasErrorFlag: boolean;
  /** What was saved with a reply. */
  billing?: Billing;
}

export interface Billing extends Passes {
  readonly model: string | undefined;
}
