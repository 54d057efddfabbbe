import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const base = 'src/content/lessons';

/** What is the same in every language. The id is the folder's name. */
const lessons = defineCollection({
  loader: glob({ base, pattern: '*/lesson.yaml', generateId: ({ entry }) => entry.replace('/lesson.yaml', '') }),
  schema: z.strictObject({ number: z.int().positive(), minutes: z.int().positive() }),
});

/** A lesson's text in one language. The id is `<folder>/<locale>`. */
const editions = defineCollection({
  loader: glob({ base, pattern: '*/*.mdx' }),
  schema: z.strictObject({ title: z.string(), goal: z.string() }),
});

export const collections = { lessons, editions };
