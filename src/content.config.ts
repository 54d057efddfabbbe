import { file, glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import { parse } from 'yaml';
import { locales } from '#i18n/locales.ts';

const base = 'src/content/lessons';
const generateId = ({ entry }: { entry: string }) => entry.replace(/\.mdx$|\/lesson\.yaml$/, '');
/** In a translation, the fingerprint of the English text that it follows. `npm run translated` sets it. */
const translates = z.string().optional();

/** What is the same in every language. The id is the folder's name. */
const lessons = defineCollection({
  loader: glob({ base, pattern: '*/lesson.yaml', generateId }),
  schema: z.strictObject({
    number: z.int().positive(),
    minutes: z.int().positive(),
    format1: z.record(z.string(), z.array(z.string())).optional(),
    moved: z
      .array(
        z.strictObject({ to: z.string(), parts: z.array(z.string()), parameters: z.array(z.string()).default([]) }),
      )
      .default([]),
  }),
});

/** A lesson's text in one language. The id is `<folder>/<locale>`. */
const editions = defineCollection({
  loader: glob({ base, pattern: '*/*.mdx', generateId }),
  schema: z.strictObject({
    title: z.string(),
    goal: z.string(),
    /** Phrases that would be untrue in a SCORM package, each with what is said there instead. */
    inPackage: z.record(z.string(), z.string()).default({}),
    translates,
  }),
});

/** The id is `<folder>/plan/<locale>` or `<folder>/worksheet/<locale>`. */
const sheets = defineCollection({
  loader: glob({ base, pattern: '*/{plan,worksheet}/*.mdx', generateId }),
  schema: z.strictObject({ translates }),
});

/** The id is `<folder>/<locale>`. */
const reference = defineCollection({
  loader: glob({ base: 'src/content/reference', pattern: '*/*.mdx', generateId }),
  schema: z.strictObject({ title: z.string(), description: z.string(), order: z.int(), translates }),
});

const nameAndMeaning = z.tuple([z.string(), z.string()]);

const glossary = defineCollection({
  loader: file('src/content/glossary.yaml', {
    parser: (text) =>
      Object.entries<{ en: unknown }>(parse(text)).map(([id, { en, ...others }], order) => ({ id, order, en, others })),
  }),
  schema: z.object({
    id: z.string(),
    order: z.number(),
    en: nameAndMeaning,
    others: z.partialRecord(z.enum(locales), nameAndMeaning),
  }),
});

export const collections = { lessons, editions, sheets, reference, glossary };
