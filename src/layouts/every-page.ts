import { keepOffline } from '#offline/keep-offline.ts';
import { chooseEdition, noteEdition } from './edition.ts';

export function setUpPage(): void {
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>('a[data-locale]')) {
    const locale = anchor.dataset['locale'] ?? '';
    if (anchor.hasAttribute('aria-current')) noteEdition(locale);
    // The place is in the address, and a change of language keeps it.
    const keepPlace = () => Object.assign(anchor, { search: location.search, hash: location.hash });
    for (const type of ['pointerdown', 'focus', 'click']) anchor.addEventListener(type, keepPlace);
    anchor.addEventListener('click', () => chooseEdition(locale));
  }

  keepOffline();
}
