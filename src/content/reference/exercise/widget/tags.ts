import type { Tags } from '#components/course/build/extensions.ts';
import { link } from '#components/ui/links.ts';

export const tags: Tags = {
  ExerciseDownload(_, locale, children) {
    const attributes = { class: 'button primary', href: link(`${locale}/budget.zip`), download: '' };
    return { text: [{ tag: 'p', children: [{ tag: 'a', attributes, children }] }] };
  },
};
