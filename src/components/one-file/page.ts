import { languages } from '#i18n/locales.ts';
import { dataScript, type PageData } from '../ui/page-data.ts';
import { pageHead } from '../ui/page-head.ts';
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

/** A whole page that needs no other file. */
export const oneFilePage = ({ bundle, title, data, meta }: Page): string => `<!doctype html>
<html lang="${languages[data.locale].tag}">
<head>
${pageHead({ title, icon: 'data:,', meta })}
<meta http-equiv="content-security-policy" content="${bundle.policy}">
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
