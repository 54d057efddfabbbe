import { languages } from '../../i18n/locales.ts';
import { dataScript, type PageData } from '../ui/page-data.ts';
import { uiWords } from '../ui/words/index.ts';

export interface Bundle {
  readonly script: string;
  readonly style: string;
  readonly policy: string;
}

interface Page {
  bundle: Bundle;
  title: string;
  data: PageData;
  meta?: Record<string, string>;
}

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A whole page that needs no other file. */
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
<noscript>${uiWords(data.locale).needsScript}</noscript>
<main></main>
${dataScript(data)}
<script type="module">${bundle.script}</script>
</body>
</html>
`;
