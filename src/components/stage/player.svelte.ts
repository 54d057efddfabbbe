import { onMount } from 'svelte';
import { moved, settle, START, type Move, type Path } from '../../machines/player/cursor.ts';
import type { startAutoplay } from '../../machines/player/machine.ts';
import { at } from '../../session/lookup.ts';

type Autoplay = ReturnType<typeof startAutoplay>;

/** The state of one stage. Make it while a component is being set up; it works from mounting to unmounting. */
export class Player<Played extends Path> {
  speed = $state(1);

  readonly #paths: readonly Played[];
  #cursor;
  #isReady = $state(false);
  #autoplay: Promise<Autoplay> | undefined;
  #snapshot = $state.raw<ReturnType<Autoplay['getSnapshot']>>();

  constructor(paths: readonly Played[]) {
    this.#paths = paths;
    this.#cursor = $state.raw(settle(paths, START));
    onMount(() => {
      this.#isReady = true;
      return () => void this.#autoplay?.then((actor) => actor.stop());
    });
  }

  get cursor() {
    return this.#cursor;
  }

  get path(): Played {
    return at(this.#paths, this.#cursor.path);
  }

  get isReady(): boolean {
    return this.#isReady;
  }

  get isPlaying(): boolean {
    return this.#snapshot?.matches('playing') ?? false;
  }

  can(move: Move): boolean {
    return this.#isReady && moved(this.#paths, this.#cursor, move) !== undefined;
  }

  /** A move by hand stops autoplay. */
  send(move: Move): void {
    this.pause();
    this.#move(move);
  }

  /** From the end, it plays again from the start. */
  async play(): Promise<void> {
    if (!this.can({ type: 'next' })) this.#move({ type: 'restart' });
    this.#autoplay ??= import('../../machines/player/machine.ts').then(({ startAutoplay }) => {
      const actor = startAutoplay({
        canGoOn: () => this.can({ type: 'next' }),
        goOn: () => this.#move({ type: 'next' }),
        speed: () => this.speed,
      });
      actor.subscribe((snapshot) => (this.#snapshot = snapshot));
      return actor;
    });
    (await this.#autoplay).send({ type: 'play' });
  }

  pause(): void {
    void this.#autoplay?.then((actor) => actor.send({ type: 'pause' }));
  }

  #move(move: Move): void {
    this.#cursor = moved(this.#paths, this.#cursor, move) ?? this.#cursor;
  }
}
