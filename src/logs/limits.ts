import type { Limit, Problem } from './problems.ts';

/** docs/limits.md gives each of these with its reason. */
export const LIMITS = {
  /** All the log text of one drop, after decompression. Only figures are kept of it, so this limits time. */
  dropBytes: 20_000_000_000,
  /** The text of one session, with its subagents, forks and copies. It is all in memory at once. */
  textBytes: 2_000_000_000,
  /** One line or one JSON document. It must become one string, and V8 stops at 512 MiB. */
  lineBytes: 128_000_000,
  /** How much of a file is searched for a sign that it is a log. */
  probeBytes: 8_000_000,
  /** fzstd misreads a match that lies much further back than this. */
  windowBytes: 32 * 2 ** 20,
  /** In one ZIP, together with the ZIPs inside it. */
  zipEntries: 50_000,
  /** A ZIP is read from its end, so one inside another container has to be held in memory. */
  innerZipBytes: 256_000_000,
  /** Containers inside containers. A zipped folder of dsh exports has two. */
  nesting: 4,
} as const;

export const overLimit = (limit: Limit): Problem => ({ code: 'over-limit', limit, most: LIMITS[limit] });
