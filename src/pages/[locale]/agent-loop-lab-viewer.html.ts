// The viewer as one file, with the samples inside it.
import type { APIRoute } from 'astro';
import { readFileSync } from 'node:fs';
import { highlightLoop } from '../../components/course/build/highlight.ts';
import { sampleNames, SAMPLES_FOLDER } from '../../components/course/build/samples.ts';
import { oneFilePage } from '../../components/one-file/page.ts';
import bundle from '../../components/one-file/viewer-entry.ts?one-file';
import { everyLocale, localeOf } from '../../i18n/locales.ts';
import { SITE_NAME, siteText } from '../../i18n/site.ts';

export const getStaticPaths = everyLocale;

export const GET: APIRoute = async ({ params }) => {
  const locale = localeOf(params);
  const samples = sampleNames().map((name) => [name, readFileSync(`${SAMPLES_FOLDER}/${name}`, 'base64')]);
  const data = { locale, loop: await highlightLoop(), samples: Object.fromEntries(samples) };
  const page = oneFilePage({ bundle, title: `${siteText[locale].viewer} · ${SITE_NAME}`, data });
  return new Response(page, { headers: { 'content-type': 'text/html; charset=utf-8' } });
};
