/** The address of a page or file of the site, wherever the site is hosted. `path` has no leading slash. */
export const link = (path: string): string => `${import.meta.env.BASE_URL}${path}`;
