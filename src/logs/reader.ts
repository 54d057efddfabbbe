import type { Notice } from '#session/notices.ts';
import type { Recording } from '#session/types.ts';

/** Reads one log format. It sees parsed JSON values, and knows nothing of containers, encodings or line ends. */
export interface LogReader {
  /** Its rows can also occur inside a log of another format, so it never takes over a file that has been claimed. */
  readonly isGeneric?: boolean;
  /** Whether this one row proves that its file is in this format. The rows before it are not lost. */
  recognises(row: unknown): boolean;
  /** Begins one drop. Its files are joined at the end, since a fork or a subagent can come before its parent. */
  start(): Collection;
}

export interface Collection {
  /** `path` has forward slashes and is only ever a hint: files get renamed. */
  open(path: string): RowSink;
  /** One recording for each session. What a fork or a second copy repeats appears once among them. */
  finish(joining?: Joining): Recording[];
}

/** What passes between a reader and the drop while logs are joined into sessions. */
export interface Joining {
  /** Told of each log that was too damaged to give a session. */
  ruined(path: string): void;
  /** Titles by the name of the line that they cover. A reader adds those that it finds, for a line can be elsewhere. */
  readonly titles: Map<string, string>;
  /** Set when other files of the drop are being read apart from these. */
  readonly ties?: Ties;
}

/**
 * The names by which logs can be related. Files that are read apart are read again together if a name ties them, so a
 * reader must give every name by which another log could change what it makes of one. A name too many costs only time.
 */
export interface Ties {
  /** Ties any two logs that share it. */
  share(name: string | undefined): void;
  /** Ties a log that offers it to one that seeks it, but not to another that offers it too. */
  offer(name: string): void;
  seek(name: string): void;
}

export interface RowSink {
  /** Lines that start with one of these are of no use to the reader, and need not be parsed. */
  readonly skipPrefixes?: readonly string[];
  /** A JSON line, or the whole of a JSON document. It can be any value; a wrong shape must not throw. */
  row(value: unknown): void;
  /** The file has ended. `notices` say what was lost on the way, and belong to the session that it joins. */
  close(notices: readonly Notice[]): void;
}
