// The "SCORM package" button of a lesson's plan. The plan is drawn from an outline, which holds no code.
import type { PackagedLesson } from '#components/one-file/scorm/contents.ts';
import { downloadPackage } from '#components/one-file/scorm/download.ts';
import { withLinksLeaving } from '#components/one-file/scorm/links.ts';
import type { Locale } from '#i18n/locales.ts';

async function load(address: string): Promise<PackagedLesson> {
  const lesson: PackagedLesson = (await import(/* @vite-ignore */ address)).default;
  return { ...lesson, outline: withLinksLeaving(lesson.outline, location) };
}

addEventListener('click', async ({ target }) => {
  const button = target instanceof Element && target.closest<HTMLElement>('[data-package]');
  if (!button || button.ariaDisabled) return;
  const failure = document.getElementById('package-failed') as HTMLElement;
  [button.ariaDisabled, failure.hidden] = ['true', true];
  try {
    await downloadPackage(load(button.dataset['package'] ?? ''), button.dataset['edition'] as Locale);
  } catch {
    failure.hidden = false;
  }
  button.ariaDisabled = null;
});
