import { expect, it, vi } from 'vitest';
import type { GameAudio } from '../../ui/music/score';
import type { Table } from '../../ui/table';
import type { Line } from '../wire.gen';
import { Narrator } from './narration';

const said = vi.hoisted((): string[] => []);
vi.mock('../../ui/speech/speech.svelte', () => ({ speak: async (text: string) => !!said.push(text) }));

async function read(...lines: Partial<Line>[]): Promise<string[]> {
  const table = { say: (key: string, { n }: Line['args']) => `${key}${n}` } as unknown as Table;
  const narrator = new Narrator(table, { read: ['drew'], alwaysRead: ['riddle'] } as GameAudio);
  narrator.hear(lines.map((line, n) => ({ kind: 'game', args: { n }, ...line }) as Line));
  await new Promise((resolve) => setTimeout(resolve));
  return said.splice(0);
}

it('never reads a private line, even one that the game lists', async () => {
  const lines = [{ key: 'drew', private: true }, { key: 'riddle', private: true }, { key: 'drew' }];
  expect(await read(...lines)).toEqual(['drew2']);
});

it('leaves out the oldest minor lines when it is behind', async () => {
  const lines = [{ key: 'riddle' }, ...Array<Partial<Line>>(7).fill({ key: 'drew' })];
  expect(await read(...lines)).toEqual(['riddle0', 'drew5', 'drew6', 'drew7']);
});
