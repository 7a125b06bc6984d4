import { onDestroy } from 'svelte';
import { pause } from '../motion';

/** Something that the stage shows for a few seconds. Make one while a component starts. */
export class Moment<Shown> {
  shown = $state.raw<Shown>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    onDestroy(this.clear);
  }

  /** Return its promise from `table.stage` to hold play back. Without motion it is shown too, but holds nothing. */
  show(shown: Shown, duration: number): Promise<void> {
    this.clear();
    this.shown = shown;
    this.#timer = setTimeout(this.clear, duration);
    return pause(duration);
  }

  clear = (): void => {
    clearTimeout(this.#timer);
    this.shown = undefined;
  };
}
