import type { Look } from '../../ui';
import type { View } from './types.gen';

const ICONS = { easy: 'magnifying-glass', medium: 'dripping-knife', hard: 'dread-skull' };

/** Riddles alone, or as the Master of bots: there is nobody to beat. */
export function isUnranked({ purses, people, options }: View): boolean {
  const onlyMaster = options.master === 'first' && people.length === 1 && people[0] === options.first;
  return purses.length === 1 || (onlyMaster && options.mode === 'riddles');
}

export default {
  accent: '#f08a7e',
  felt: '#3a1414',
  cover: ['dripping-knife', 'vampire-dracula', 'magnifying-glass'],
  shortcuts: [
    ...Object.entries(ICONS).map(([difficulty, icon]) => ({
      id: `riddle-${difficulty}`,
      label: `riddle-${difficulty}`,
      icon,
      options: { mode: 'riddles', master: 'machine', rounds: 1, difficulty },
    })),
    {
      id: 'master',
      label: 'be-the-master',
      icon: 'key',
      options: { mode: 'riddles', master: 'first', first: 0, rounds: 1 },
      bots: ['normal', 'normal'],
    },
  ],
  unranked: ({ view }) => isUnranked(view as View),
  model(options, { view, seats }) {
    const master = (view as View | null)?.case?.master;
    const machine = options.master === 'machine' || options.master === 'strict';
    return machine || (master !== undefined && seats[master].bot);
  },
  headings: ['round', 'story'],
  minor: ['card-turned-for-you', 'staged', 'questions-left'],
} satisfies Look;
