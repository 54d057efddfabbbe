import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const observer = new MutationObserver(update);
  observer.observe(document.body, { attributeFilter: ['data-projector'] });
  return () => observer.disconnect();
});

/** Whether class mode is on. Whatever reads this follows the teacher in and out. */
export function isInClass(): boolean {
  if (import.meta.env.SSR) return false;
  subscribe();
  return 'projector' in document.body.dataset;
}
