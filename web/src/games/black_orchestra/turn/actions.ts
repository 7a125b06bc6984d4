// The buttons of a turn, each of which stands for one verb or a few.
import { can, offersOf, type Move } from '../../../ui';
import type { BoardContext } from '../context.svelte';

export function verbsOf(board: BoardContext, action: string): string[] {
  if (action === 'share') return ['give', 'take'];
  return action === 'ability'
    ? [...board.table.reference.conspirators[board.table.view.active].verbs]
    : [action];
}

/** A space offers only one of Search, Procure and Deliver at a time, so they share a button. */
export function actionsOf(board: BoardContext): string[] {
  const { view, prompt } = board.table;
  const tile = view.tiles[board.active?.space ?? ''];
  return [
    'move',
    tile === undefined ? 'deliver' : tile ? 'procure' : 'search',
    'draw',
    'conspire',
    'share',
    'ability',
    ...(board.teamAt('prison').length ? ['release'] : []),
    ...(can(prompt, 'blend') ? ['blend'] : []),
    'end',
  ];
}

export const offered = (board: BoardContext, action: string): string[] =>
  verbsOf(board, action).filter((verb) => can(board.table.prompt, verb));

/** The move that a tap plays at once, where there is nothing to choose, explain or warn of. */
export function immediate(board: BoardContext, action: string): Move | undefined {
  const { view, prompt } = board.table;
  const [offer] = offersOf(prompt, action);
  const warned = action === 'end' && view.warnings.length > 0;
  return offer && !warned && !Object.keys(offer.fields).length ? { verb: action } : undefined;
}

export function whyNot(board: BoardContext, action: string): string[] {
  const reasons = verbsOf(board, action).flatMap((verb) => board.table.view.blocked[verb] ?? []);
  return [...new Set(reasons.map(board.tell))];
}
