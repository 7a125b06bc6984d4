// The pieces that the reader has tapped, on the way to a move.
import { getContext, setContext } from 'svelte';
import type { Table } from '../../../ui';
import type { Piece } from './pieces';
import { idOf, keyed, onlyMove, tappableOffers, tappablePieces } from './taps';

const KEY = Symbol();

export type Selection = ReturnType<typeof provideSelection>;

export const useSelection = () => getContext<Selection>(KEY);

export function provideSelection(table: Table) {
  const offers = $derived(tappableOffers(table.prompt, table.view));
  const keys = $derived(keyed(tappablePieces(offers, table.view)));
  let picked = $state.raw({ prompt: -1, keys: [] as string[] });
  const chosen = $derived(
    picked.prompt === table.prompt?.id ? picked.keys.filter((key) => [...keys.values()].includes(key)) : [],
  );
  const ids = $derived(chosen.map((key) => key.slice(key.indexOf(' ') + 1)));

  function tap(piece: Piece) {
    const [key, id] = [keys.get(piece), idOf(piece)];
    if (!key || !id || !table.prompt || table.busy) return;
    const move = onlyMove(offers, id);
    if (move) return void table.play(move);
    const joins = offers.some(
      ({ field }) =>
        field.kind === 'some_of' &&
        field.max > 1 &&
        [...ids, id].every((each) => field.values.includes(each)),
    );
    const next = chosen.includes(key)
      ? chosen.filter((each) => each !== key)
      : [...(joins ? chosen : []), key];
    picked = { prompt: table.prompt.id, keys: next };
  }

  return setContext(KEY, {
    get offers() {
      return offers;
    },
    /** In the order that they were tapped. */
    get ids() {
      return ids;
    },
    canTap: (piece: Piece) => keys.has(piece),
    /** Undefined where a tap would play the piece, or do nothing. */
    isChosen(piece: Piece): boolean | undefined {
      const key = keys.get(piece);
      return key && !onlyMove(offers, idOf(piece)!) ? chosen.includes(key) : undefined;
    },
    tap,
  });
}
