import { languages, type Locale } from '../../i18n/locales.ts';
import { siteText } from '../../i18n/site.ts';

export interface Bundle {
  readonly script: string;
  readonly style: string;
  readonly policy: string;
}

interface Page {
  bundle: Bundle;
  title: string;
  /** What the script reads with `pageData`. */
  data: { locale: Locale };
  meta?: Record<string, string>;
}

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A whole page that needs no other file. With no `<` in the data, nothing there can close its element. */
export const oneFilePage = ({ bundle, title, data, meta = {} }: Page): string => `<!doctype html>
<html lang="${languages[data.locale].tag}">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${bundle.policy}">
${Object.entries({ viewport: 'width=device-width, initial-scale=1', ...meta })
  .map(([name, content]) => `<meta name="${name}" content="${escaped(content)}">`)
  .join('\n')}
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>${bundle.style}</style>
</head>
<body>
<noscript>${siteText[data.locale].needsScript}</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script type="module">${bundle.script}</script>
</body>
</html>
`;
