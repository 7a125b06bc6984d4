import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Moment } from '../net/connection.svelte';
import { Staging } from './staging.svelte';

vi.mock('svelte', () => ({ onDestroy: vi.fn(), tick: async () => undefined }));
vi.mock('../../ui/guard/guard', () => ({ guardChanges: vi.fn() }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('reportError', expect.unreachable);
});
afterEach(() => vi.useRealTimers());

function after(moves: number): Moment {
  const log = Array.from({ length: moves }, (_, index) => ({ n: index + 1, kind: 'game', by: 1 }));
  return { update: { view: moves, room: { people: [] } }, log, live: true } as unknown as Moment;
}

/** The views that a board is given, each with the number of events that it is to play out. */
async function drawn(moves: number, gap: number): Promise<[view: unknown, events: number][]> {
  const staging = new Staging(after(0));
  const seen: [unknown, number][] = [];
  staging.listen('before', (events, view) => void seen.push([view, events.length]));
  for (let move = 1; move <= moves; move++) {
    staging.add(after(move));
    await vi.advanceTimersByTimeAsync(gap);
  }
  await vi.runAllTimersAsync();
  expect(staging.shown.log).toHaveLength(moves);
  return seen;
}

test('moves at the pace of play are each shown', async () => {
  expect(await drawn(20, 300)).toEqual(Array.from({ length: 20 }, (_, index) => [index + 1, 1]));
});

test('a burst is skipped, and only its end is played out', async () => {
  expect((await drawn(400, 1)).slice(6)).toEqual([[400, 30]]);
});

test('a burst that goes on is shown twice a second', async () => {
  expect((await drawn(1000, 5)).slice(6)).toHaveLength(10);
});
