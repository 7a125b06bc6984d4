// What this turn has brought, and whether it is the last.
import type { GameEvent, Question, Table } from '../../ui';
import type { View } from './types.gen';

/** The events from the last one with this key onwards. */
export function since(table: Table<View>, key: string): GameEvent[] {
  const start = table.log.findLastIndex((event) => event.key === key);
  return start < 0 ? [] : table.log.slice(start);
}

export function lastTurn({ turn, options }: View): boolean {
  return turn === options.turns;
}

/** What to ask before keeping or buying goods, if they will be worth nothing. */
export function worthless(table: Table<View>, act: 'keep' | 'buy', total = 0): Question | null {
  if (!lastTurn(table.view) || table.view.options.ending !== 'coins') return null;
  const say = (part: string) => table.say(`${act}-worthless${part}`, { total });
  return { title: say(''), text: say('.text'), action: say('.action') };
}
