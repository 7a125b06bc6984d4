// How a good looks.
import type { Table } from '../../ui';
import type { Good, View } from './types.gen';

/** The die and its pips, then the good's colour on paper and on the dark table. */
const COLOURS: Record<Good['die'], [string, string, string, string]> = {
  black: ['#23201e', '#f5ecd9', '#26211d', '#b9b2a8'],
  yellow: ['#e9bf3f', '#211a14', '#96620c', '#ecc75a'],
  green: ['#3d7a45', '#fff', '#3f6a2c', '#93c983'],
  red: ['#b3332a', '#fff', '#9c2a20', '#f58f80'],
  white: ['#fbf8f0', '#211a14', '#5d6668', '#fbf8f0'],
  blue: ['#33619f', '#fff', '#2b548c', '#8fb8ee'],
  orange: ['#e0822f', '#211a14', '#a4500f', '#f3a865'],
  purple: ['#6f4a9c', '#fff', '#62408e', '#c3a4ea'],
};

export function lookOf(table: Table<View>, name: string) {
  const good = table.view.options.goods.find((other) => other.name === name)!;
  const [die, pips, onPaper, onTable] = COLOURS[good.die];
  const word = table.say('field-good.value', { value: name });
  const title = word.charAt(0).toUpperCase() + word.slice(1);
  return { icon: good.icon, title, die, pips, onPaper, onTable };
}

/** The lowest price in the top third of the die. */
export const goodPrice = ({ sides }: View['options']): number => Math.floor((2 * sides) / 3) + 1;
