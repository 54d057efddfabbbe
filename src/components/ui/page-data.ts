import type { Locale } from '#i18n/locales.ts';

export interface PageData<Props = Record<string, unknown>> {
  readonly locale: Locale;
  readonly props: Props;
}

/** With no `<` in the JSON, nothing in it can close its element. */
export const dataScript = (data: PageData): string =>
  `<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

export const pageData = <Props>(): PageData<Props> => JSON.parse(document.getElementById('data')?.textContent ?? '');
