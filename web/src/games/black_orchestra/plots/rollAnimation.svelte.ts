import { pause, sound, type GameEvent } from '../../../ui';
import type { Orchestra } from '../context.svelte';
import type { Attempt, View } from '../types.gen';

/** Holds the table back while a plot's dice fall one by one, and keeps the verdict up until it has been read. */
export class RollAnimation {
  /** How many of the dice have fallen. */
  fallen = $state(Infinity);
  #staged = $state.raw<Attempt | null>(null);
  #lingering = $state(false);
  #table: Orchestra;
  #ready?: () => unknown;

  /** The dice wait for what `ready` returns. */
  constructor(table: Orchestra, ready?: () => unknown) {
    this.#ready = ready;
    this.#table = table;
    table.stage((events, next) => this.#hear(events, next));
  }

  get attempt(): Attempt | null {
    const { attempt } = this.#table.view;
    return this.#staged ?? (attempt && (!attempt.outcome || this.#lingering) ? attempt : null);
  }

  get staging(): boolean {
    return this.#staged !== null;
  }

  dismiss = (): void => {
    this.#lingering = false;
  };

  #hear(events: GameEvent[], { attempt }: View): Promise<void> | void {
    const heard = (...keys: string[]) => events.some(({ key }) => keys.includes(key));
    if (attempt && heard('plot-rolled', 'plot-success', 'plot-quiet', 'plot-detected'))
      return this.#play(attempt, heard('plot-rolled'));
    // Play has gone on without this reader.
    if (heard('moved', 'event')) this.dismiss();
  }

  async #play(attempt: Attempt, thrown: boolean): Promise<void> {
    const dice = attempt.faces?.length ?? 0;
    await this.#ready?.();
    this.#staged = attempt;
    if (thrown) {
      this.fallen = 0;
      await pause(600);
      for (let die = 1; die <= dice; die++) {
        this.fallen = die;
        sound('dice');
        await pause(die === dice - 1 ? 1200 : 600);
      }
      await pause(300);
    }
    this.fallen = Infinity;
    if (attempt.outcome) {
      if (attempt.outcome !== 'quiet') sound(attempt.outcome === 'success' ? 'win' : 'doom');
      await pause(2200);
    }
    this.#lingering = !!attempt.outcome;
    // After the new view has been drawn, or the old one would show for a frame.
    setTimeout(() => this.#staged === attempt && (this.#staged = null));
  }
}
