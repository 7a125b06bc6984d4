import type { Reaction } from '../wire.gen';

export const REACTIONS: Record<Reaction, { icon: string; colour: string }> = {
  applause: { icon: 'thumb-up', colour: 'var(--good)' },
  laughter: { icon: 'imp-laugh', colour: 'var(--warn)' },
  shock: { icon: 'surprised', colour: '#8fe0ef' },
  love: { icon: 'hearts', colour: 'var(--bad)' },
  doubt: { icon: 'uncertainty', colour: '#d3b4f2' },
  doom: { icon: 'tombstone', colour: 'var(--paper)' },
};
