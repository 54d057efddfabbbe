import { link } from '../components/ui/links.ts';
import { chooseEdition, noteEdition } from './edition.ts';

/** Storing the course must not compete with the page that the student is waiting for. */
const QUIET_MS = 4000;

export function setUpPage(): void {
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>('a[data-locale]')) {
    const locale = anchor.dataset['locale'] ?? '';
    if (anchor.hasAttribute('aria-current')) noteEdition(locale);
    // The place is in the address, and a change of language keeps it.
    const keepPlace = () => Object.assign(anchor, { search: location.search, hash: location.hash });
    for (const type of ['pointerdown', 'focus', 'click']) anchor.addEventListener(type, keepPlace);
    anchor.addEventListener('click', () => chooseEdition(locale));
  }

  // Browsers offer service workers only on https and localhost, and may refuse one; the site then works online.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    addEventListener('load', () =>
      setTimeout(() => navigator.serviceWorker.register(link('sw.js')).catch(() => {}), QUIET_MS),
    );
  }
}
