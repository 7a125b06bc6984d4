import { tick } from 'svelte';
import { flyBetween, pause, shake, sound, type GameEvent, type Table } from '../../ui';
import type { View } from './types.gen';

const SHOWDOWN = 2800;

/** Which scene a board or a stage shows, and the knife, chips and sounds between scenes. */
export class Scenes {
  #table: Table<View>;
  #showdown = $state(false);
  #shown: Promise<unknown> = Promise.resolve();

  /** `land` turns the knife to a field. A flying chip is `chip` pixels wide. */
  constructor(table: Table<View>, land: (field: number) => Promise<void> | undefined, chip = 28) {
    this.#table = table;

    table.stage(async (events, next) => {
      await this.#shown;
      await tick();
      for (const { key, args } of events) if (key === 'spun' || key === 'spun-red') await land(args.field);
      this.#showdown =
        !table.still && !!next.bet && events.some(({ key }) => key === 'took-pot' || key === 'all-dead');
    });

    table.onEvents((events) => {
      for (const event of events) {
        fly(event, chip);
        if (event.key === 'died') shake(document.querySelector(`[data-hand="${event.args.seat}"]`));
        if (event.key === 'died' || event.key === 'gave-up') sound('doom');
        if (event.key === 'solved' || event.key === 'had-it') sound('win');
      }
      // The hand stays in sight for a moment, even if a bot has spun again by then.
      if (this.#showdown) this.#shown = pause(SHOWDOWN).then(() => (this.#showdown = false));
      return this.#shown;
    });
  }

  get current(): 'thirteen' | 'story' | 'wheel' {
    const { view } = this.#table;
    if (view.bet && (this.#showdown || view.phase !== 'spin')) return 'thirteen';
    return view.case && view.phase !== 'spin' ? 'story' : 'wheel';
  }
}

function fly({ key, args }: GameEvent, size: number) {
  const chips = { piece: 'token', colour: '#e0483d', size, count: args.chips ?? 1 };
  const [middle, purse] = ['[data-middle]', `[data-purse="${args.seat}"]`];
  if (['bled', 'paid', 'took-pot', 'borrowed'].includes(key)) flyBetween(middle, purse, chips);
  else if (['fined', 'repaid', 'drew'].includes(key)) flyBetween(purse, middle, chips);
  else return;
  sound('coin');
}
