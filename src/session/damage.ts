/** What was lost between a file and its reader. It holds numbers only, never text or a path from a log. */
export type DamageNotice =
  /** Lines that are not valid JSON. */
  | { readonly code: 'broken-lines'; readonly count: number; readonly firstLine: number }
  /** Lines past the length limit, skipped without being held in memory. */
  | { readonly code: 'long-lines'; readonly count: number; readonly firstLine: number; readonly limitBytes: number }
  /** The text was read with replacement characters for bytes that are not UTF-8, as in a file saved as GBK or Big5. */
  | { readonly code: 'not-utf-8' }
  /** zstd frames that failed their checksum or did not decode. */
  | { readonly code: 'bad-frames'; readonly count: number; readonly bytes: number }
  /** The file stops inside a line, a zstd frame or a ZIP entry. */
  | { readonly code: 'cut-short' }
  /** The device stopped giving the file's bytes part of the way through. */
  | { readonly code: 'read-interrupted' }
  /** Files of the same drop that may have been logs, but could not be read. */
  | { readonly code: 'files-lost'; readonly count: number };
