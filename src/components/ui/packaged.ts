import { getContext } from 'svelte';

/** Whether this code was built for a SCORM package, where it runs in a learning platform's frame and not on the site. */
export const isPackaged = import.meta.env.MODE === 'package';

/** Where a package keeps the code that a student writes. */
export interface CodeKeeper {
  read(): string | undefined;
  write(code: string): void;
  /** Why the code will not be there next time. */
  problem(): 'tooLong' | 'notRecorded' | undefined;
}

export const CODE_KEEPER = 'code-keeper';

export const getCodeKeeper = (): CodeKeeper | undefined => (isPackaged ? getContext(CODE_KEEPER) : undefined);
