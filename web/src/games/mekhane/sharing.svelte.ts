import { untrack } from 'svelte';
import { legal } from '../../ui';
import type { Mekhane } from './view';

/** Tells the game who else plays on this device, so that the last call gives them time (M12). */
export function reportSharing(table: Mekhane): void {
  // Each answer is sent once, or two devices of one seat would correct each other for ever.
  let reported: string | undefined;
  $effect(() => {
    const { seat, seats } = table.view;
    const move = { verb: 'share', seats: [...table.sharing] };
    const here = table.sharing.join();
    if (seat === null || here === reported || table.busy || !legal(table.asides, move)) return;
    reported = here;
    if (here !== seats[seat].sharing.join()) untrack(() => table.playAside(move));
  });
}
