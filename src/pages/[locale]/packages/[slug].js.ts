// What a lesson's plan page puts into its SCORM package. It is a module, since the policy forbids fetching.
import type { APIRoute } from 'astro';
import { lessonsIn, type CourseLesson } from '#components/course/build/course.ts';
import { reworded } from '#components/course/build/reworded.ts';
import { sampleInBase64, sampleNames } from '#components/course/build/samples.ts';
import { viewsOf } from '#components/course/view.ts';
import type { PackagedLesson } from '#components/one-file/scorm/contents.ts';
import { inEveryLocale, localeOf } from '#layouts/routes.ts';
import { siteWords } from '#layouts/words/index.ts';

export const getStaticPaths = () =>
  inEveryLocale(async (locale) =>
    (await lessonsIn(locale)).map((lesson) => ({ params: { slug: lesson.slug }, props: { lesson } })),
  );

export const GET: APIRoute<{ lesson: CourseLesson }> = async ({ params, props: { lesson } }) => {
  const locale = localeOf(params);
  const outline = reworded(await lesson.outline(), lesson.inPackage);
  const samples = outline.parts.flatMap(viewsOf).includes('OwnLog') ? sampleNames() : [];
  const contents: PackagedLesson = {
    key: lesson.slug,
    outline,
    kicker: siteWords(locale).site.lesson(lesson.number),
    language: lesson.language,
    samples: Object.fromEntries(samples.map((name) => [name, sampleInBase64(name, locale)])),
  };
  return new Response(`export default ${JSON.stringify(contents)};\n`, {
    headers: { 'content-type': 'text/javascript' },
  });
};
