// Sorts the log into causes and their effects, and finds those that a reader should be shown.
import type { GameEvent } from '../../../ui/table';

export interface Report {
  cause: GameEvent;
  /** The effects that this reader is told of. */
  effects: GameEvent[];
  /** The number of its last line. */
  last: number;
  /** It befell one of the reader's conspirators, so it stays until it has been read. */
  personal: boolean;
}

interface Group {
  cause: GameEvent;
  effects: GameEvent[];
  /** Whose turn it was. */
  active?: string;
}

export const ROLLS = ['conspired', 'resisted', 'broke', 'release-roll', 'gambled'];

/** Everyone is told of these, with all their effects. */
const PUBLIC = [...ROLLS, 'confessed', 'penalty'];
/** These befall whoever they name, even without an effect. */
const BEFALL = ['penalty', 'release-roll', 'resisted', 'broke', 'gambled', 'shared'];
/** A player who does one of these knows what it does. */
const CHOSEN = [
  ...['conspired', 'dissent-full', 'card-works', 'played', 'moved', 'drew', 'kept', 'recovered'],
  ...['procured', 'delivered', 'shared', 'ability', 'blended', 'accepted', 'plot-begins'],
];
const CAUSES = [...PUBLIC, ...CHOSEN, 'turn-begins', 'event', 'plot-detected'];
const EFFECTS = [
  ...['motivation', 'suspicion', 'support', 'discarded', 'papers-found', 'papers-safe', 'arrested'],
  ...['released', 'tiles-removed', 'dissent-emptied', 'burned', 'nothing-to-tell', 'leader-moved'],
];

function isEffect({ key, args }: GameEvent, cause: GameEvent): boolean {
  if (key === 'moved')
    return (
      cause.key === 'event' || (['ability', 'played'].includes(cause.key) && cause.args.who !== args.who)
    );
  if (key === 'dissent' || key === 'extra-actions') return cause.key === 'conspired';
  if (key === 'discarded') return !['plot', 'raid'].includes(args.why);
  // A confession is followed by the words of the option that was chosen.
  return (EFFECTS.includes(key) && args.way !== 'same') || key.startsWith('does-');
}

function groupsOf(log: readonly GameEvent[]): Group[] {
  const groups: Group[] = [];
  let active: string | undefined;
  for (const line of log) {
    const open = groups.at(-1);
    if (line.key === 'turn-begins') active = line.args.who;
    if (open && isEffect(line, open.cause)) open.effects.push(line);
    else if (CAUSES.includes(line.key)) groups.push({ cause: line, effects: [], active });
  }
  return groups;
}

/** `mine` are the reader's conspirators. */
export function reportsOf(log: readonly GameEvent[], mine: readonly string[]): Report[] {
  const touches = ({ args }: GameEvent) =>
    [args.who, args.prisoner, args.receiver].some((id) => mine.includes(id));

  return groupsOf(log).flatMap(({ cause, effects: all, active }) => {
    const open = PUBLIC.includes(cause.key);
    const effects = all.filter((line) => open || line.key === 'arrested' || touches(line));
    const chosen = CHOSEN.includes(cause.key) && mine.includes(active ?? cause.args.who);
    const befell = BEFALL.includes(cause.key) && touches(cause);
    const costsAll = cause.key === 'confessed' && mine.length > 0;
    const personal = !chosen && (befell || costsAll || effects.some(touches));
    const last = (effects.at(-1) ?? cause).n;
    return personal || open || cause.key === 'event' ? [{ cause, effects, last, personal }] : [];
  });
}

/** The log from the start of the last so many turns. */
export function lastTurns(log: readonly GameEvent[], turns: number): readonly GameEvent[] {
  const starts = log.flatMap(({ key }, index) => (key === 'turn-begins' ? [index] : []));
  return log.slice(starts.at(-turns) ?? 0);
}
