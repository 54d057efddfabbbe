interface Head {
  title: string;
  /** The address of the page's icon. */
  icon: string;
  meta?: Record<string, string>;
}

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** What starts the `head` of every page, on the site and in one file. The build adds the policy and the styles. */
export const pageHead = ({ title, icon, meta }: Head): string =>
  [
    '<meta charset="utf-8">',
    ...Object.entries({ viewport: 'width=device-width, initial-scale=1', ...meta }).map(
      ([name, content]) => `<meta name="${name}" content="${escaped(content)}">`,
    ),
    `<title>${escaped(title)}</title>`,
    `<link rel="icon" href="${escaped(icon)}">`,
  ].join('\n');
