import type { Notice } from '#session/notices.ts';
import type { RowSink } from '../../reader.ts';
import { row, string, type Row } from '../common/json.ts';

const isMessage = ({ type }: Row): boolean => type === 'user' || type === 'assistant';

/** Whether a message's chain of parents starts among the rows just before it. A resume's reaches further back. */
function startsAfresh(message: Row, before: readonly Row[]): boolean {
  const byUuid = new Map(before.map((line) => [line.uuid, line]));
  let line: Row | undefined = message;
  while (line && line.parentUuid !== null) {
    const uuid: string | undefined = string(line.parentUuid);
    line = uuid === undefined ? undefined : byUuid.get(uuid);
    byUuid.delete(uuid);
  }
  return line !== undefined && line.subtype !== 'compact_boundary';
}

/** Takes apart transcripts that were joined into one file. A new session id alone is no sign: a resume can bring one. */
export class JoinedFiles implements RowSink {
  readonly skipPrefixes = ['{"type":"api-request-blob"', '{"type":"file-history-snapshot"'];
  readonly #open: () => RowSink;
  readonly #files: RowSink[] = [];
  #file: RowSink;
  #sessionId: unknown;
  /** The rows since another session id appeared, until a message shows whose they are. */
  readonly #held: unknown[] = [];

  constructor(open: () => RowSink) {
    this.#open = open;
    this.#files.push((this.#file = open()));
  }

  row(value: unknown): void {
    const line = row(value);
    // A subagent that is logged inside its parent's file can carry the id of an older session.
    const isInline = line.isSidechain === true && line.agentId === undefined;
    const sessionId = isInline ? this.#sessionId : (line.sessionId ?? this.#sessionId);
    const isOther = this.#sessionId !== undefined && sessionId !== this.#sessionId;
    if (isMessage(line)) {
      if (isOther && startsAfresh(line, this.#held.map(row))) this.#files.push((this.#file = this.#open()));
      this.#sessionId = sessionId;
      if (this.#held.length) this.#release();
    } else if (isOther || this.#held.length) return void this.#held.push(value);
    this.#file.row(value);
  }

  close(notices: readonly Notice[]): void {
    this.#release();
    for (const file of this.#files) file.close(notices);
  }

  #release(): void {
    for (const value of this.#held.splice(0)) this.#file.row(value);
  }
}
