import { mount, unmount } from 'svelte';
import { languages, locales } from '../../../i18n/locales.ts';
import ClassMode from './ClassMode.svelte';

/** Turns the page's article into slides, until the teacher leaves. */
export function openClassMode(onleave: () => void): void {
  const article = document.querySelector('article');
  if (!article || 'projector' in document.body.dataset) return;
  const locale = locales.find((each) => languages[each].tag === document.documentElement.lang) ?? 'en';
  const classMode = mount(ClassMode, {
    target: document.body,
    props: { locale, article, onleave: () => void unmount(classMode).then(onleave) },
  });
}
