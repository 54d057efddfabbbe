const modules = import.meta.glob<unknown>('./mdx/*.astro', { import: 'default', eager: true });

/** All that MDX can use, with no imports: each file of `mdx/` under its own name. docs/lessons.md describes them. */
export const mdxComponents = Object.fromEntries(
  Object.entries(modules).map(([path, component]) => [path.slice('./mdx/'.length, -'.astro'.length), component]),
);
