import { defineMiddleware } from 'astro:middleware';
import { locales } from '#i18n/locales.ts';
import { loadWords } from '#i18n/words.ts';

export const onRequest = defineMiddleware(async (_, next) => {
  await Promise.all(locales.map(loadWords));
  return next();
});
