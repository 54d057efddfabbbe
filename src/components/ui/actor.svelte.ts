import type { AnyActor, SnapshotFrom } from 'xstate';

/** Follows an actor while the calling component is mounted. It is not started during static rendering. */
export function follow<Actor extends AnyActor>(actor: Actor): { readonly current: SnapshotFrom<Actor> } {
  let snapshot = $state.raw(actor.getSnapshot());
  $effect(() => {
    // A child's effect runs first, and may already have sent an event.
    snapshot = actor.getSnapshot();
    actor.subscribe((next) => (snapshot = next));
    actor.start();
    return () => actor.stop();
  });
  return {
    get current() {
      return snapshot;
    },
  };
}
