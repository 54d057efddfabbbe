/** docs/marking.md gives each of these. */
export const CLASS_LIMITS = {
  /** In one drop, with those inside its ZIPs. */
  files: 5000,
  /** A ZIP is held in memory. */
  zipBytes: 250_000_000,
  /** All that is read of one drop, once unpacked. */
  bytes: 500_000_000,
  /** A zipped folder of a platform's ZIPs of students' ZIPs. */
  nesting: 3,
  /** In one hand-in. Each is a column or a map on the page. */
  papers: 200,
  sessions: 50,
} as const;
