import type { ErrorCode } from '../run.ts';
import type { TestRunner } from '../sandbox/run-tests.ts';
import type { Workspace } from '../engine/workspace.ts';

/** What a tool may use while it runs one call. */
export interface ToolContext {
  readonly workspace: Workspace;
  readonly runTests: TestRunner;
  /** Each file's text when this agent last read or wrote it. Undefined when read-before-edit is off. */
  readonly observed: Map<string, string> | undefined;
  readonly isReadOnly: boolean;
  /** Collects the absolute paths of the files that the call read or changed. */
  readonly touched: Set<string>;
}

/** A call that failed. The executor turns it into the result that the model sees. */
export class ToolError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
