// The policy forbids fetching, so each sample is also built as a module that a page can import.
import { readFileSync } from 'node:fs';
import type { APIRoute } from 'astro';
import { sampleNames, SAMPLES_FOLDER } from '#components/course/build/samples.ts';

export const getStaticPaths = () => sampleNames().map((name) => ({ params: { name } }));

export const GET: APIRoute = ({ params }) =>
  new Response(`export default '${readFileSync(`${SAMPLES_FOLDER}/${params['name']}`, 'base64')}';\n`, {
    headers: { 'content-type': 'text/javascript' },
  });
