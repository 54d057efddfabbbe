/** Something that a reader could not use or had to assume. It holds numbers only, never text or a path from a log. */
export type Notice =
  | { readonly code: 'broken-lines'; readonly count: number; readonly firstLine: number }
  | { readonly code: 'newer-version'; readonly found: number; readonly known: number };
