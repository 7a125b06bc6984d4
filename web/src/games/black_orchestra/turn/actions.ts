// The buttons of a turn, each of which stands for one verb or a few.
import { can, offersOf, type Move, type Question } from '../../../ui';
import type { BoardContext } from '../context.svelte';
import { diceOf } from '../plots/odds';
import type { PlotView } from '../types.gen';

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
    ...(readyPlot(board) ? ['attempt'] : []),
    'end',
  ];
}

/** A plot that can be attempted now, with dice enough to succeed. */
export function readyPlot({ table: { view, prompt } }: BoardContext): PlotView | undefined {
  return view.plots.find(
    ({ card, target, boosts, needed }) =>
      can(prompt, 'attempt', { card, target }) && diceOf(boosts, view.free_dice) >= needed,
  );
}

export const offered = (board: BoardContext, action: string): string[] =>
  verbsOf(board, action).filter((verb) => can(board.table.prompt, verb));

/** The move that a tap plays at once, where there is nothing to choose. */
export function immediate(board: BoardContext, action: string): Move | undefined {
  const [offer] = offersOf(board.table.prompt, action);
  return offer && !Object.keys(offer.fields).length ? { verb: action } : undefined;
}

/** What to ask before the turn ends, if actions would be lost or something is at risk. */
export function beforeEnding(board: BoardContext): Question | null {
  const { view, say } = board.table;
  const doomed = board.isLastFree(view.active) && view.warnings.some(({ key }) => key === 'warn-extreme');
  const text = [
    ...(view.actions ? [say('ui-end-unused', { actions: view.actions })] : []),
    ...view.warnings.map(board.tell),
    ...(doomed ? [say('ui-last-free-raid')] : []),
  ].join(' ');
  return text ? { title: say('ui-end-title'), text, action: say('verb-end') } : null;
}

/** What to ask before a move that can lose the game. */
export function beforePlaying(board: BoardContext, verb: string): Question | null {
  const { view, say } = board.table;
  if (verb !== 'release' || !board.isLastFree(view.active)) return null;
  const text = say('ui-last-free-release', { name: board.name(view.active) });
  return { title: say('ui-risk-title'), text, action: say('ui-roll', { dice: 1 }), danger: true };
}

export function whyNot(board: BoardContext, action: string): string[] {
  const reasons = verbsOf(board, action).flatMap((verb) => board.table.view.blocked[verb] ?? []);
  return [...new Set(reasons.map(board.tell))];
}
