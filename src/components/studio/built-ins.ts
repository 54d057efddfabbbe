import type { Locale } from '#i18n/locales.ts';
import { nameOf, pathOf } from '../course/scenario/built-in-files.ts';

const files = import.meta.glob<string>('/src/content/scenarios/*.yaml', { query: '?raw', import: 'default' });

/** The built-in scenarios' names. The course's own come before the samples. */
export const builtIns = [...new Set(Object.keys(files).map(nameOf))].sort(
  (a, b) => Number(a.startsWith('sample-')) - Number(b.startsWith('sample-')),
);

/**
 * A built-in scenario as the start of a teacher's own. It loses its `id`, which the form does not show: with it, all
 * the lessons that began as one example would share their progress and one column of the gradebook.
 */
export const copyOfBuiltIn = async (name: string, locale: Locale): Promise<string | undefined> =>
  (await files[pathOf(files, name, locale)]?.())?.replace(/^id: .*\n/m, '');
