// The course's exercise, made from the files that lesson 1 starts with.
import type { APIRoute } from 'astro';
import { strToU8, zipSync } from 'fflate';
import { builtInScenario, scenarioSource } from '#components/course/build/scenarios.ts';
import { everyLocale, localeOf } from '#layouts/routes.ts';

export const getStaticPaths = everyLocale;

export const GET: APIRoute = async ({ params }) => {
  const [{ disks }] = (await builtInScenario('fix-total', localeOf(params))).runs;
  const files = disks[0].files.map(({ path, lines }) => [
    `budget/${path}`,
    strToU8(lines.map(({ text }) => `${text}\n`).join('')),
  ]);
  const zip = zipSync(
    { ...Object.fromEntries(files), 'fix-total.yaml': strToU8(scenarioSource('fix-total')) },
    { mtime: '2027-01-01' },
  );
  return new Response(zip.slice(), { headers: { 'content-type': 'application/zip' } });
};
