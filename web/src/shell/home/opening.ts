// Making a table from the home page.
import { t } from '../../text';
import { settings } from '../../ui/settings.svelte';
import { addToken, memoryOf } from '../device';
import { api } from '../net/api';
import { go } from '../router.svelte';
import type { Admission, GameInfo, NewTable } from '../wire.gen';

export type Plan = Pick<NewTable, 'game'> & Partial<NewTable>;

export function againstBots(game: GameInfo, party = game.cooperative ? 3 : 4): Plan {
  const seats = Math.min(game.max_seats, Math.max(game.min_seats, party, 2));
  const bot = game.bots.includes('normal') ? 'normal' : game.bots[0];
  return { game: game.id, bots: Array(seats - 1).fill(bot), start: true };
}

export async function openTable(plan: Plan): Promise<void> {
  const screen = plan.role === 'screen';
  const name = screen ? t('television') : settings.name || t('player');
  const memory = memoryOf(plan.game);
  const { table, token } = await api<Admission>('tables', {
    body: { name, memory, language: settings.language, ...plan },
  });
  addToken(table, token, screen);
  go(`t/${table}${screen ? '/screen' : ''}`);
}

export async function importTable(file: File, password: string): Promise<void> {
  const headers = { 'X-Password': encodeURIComponent(password) };
  const { table, token } = await api<Admission>('import', { body: file, headers });
  addToken(table, token);
  go(`t/${table}/replay`);
}

/** How a party of this size would play the game, as a message and its count. */
export function fit(game: GameInfo, party: number): [key: string, count: number] {
  if (party < game.min_seats) return ['fit-bots', game.min_seats - party];
  return [party > game.max_seats ? 'fit-teams' : 'fit-well', party];
}
