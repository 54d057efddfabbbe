import { getContext } from 'svelte';
import { isPackaged } from './packaged.ts';

/** Where a package keeps the code that a student writes. */
export interface CodeKeeper {
  read(): string | undefined;
  write(code: string): void;
  /** Why the code will not be there next time. */
  problem(): 'tooLong' | 'notRecorded' | undefined;
}

export const CODE_KEEPER = 'code-keeper';

export const getCodeKeeper = (): CodeKeeper | undefined => (isPackaged ? getContext(CODE_KEEPER) : undefined);
