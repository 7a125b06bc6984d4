// Which tables the tokens on this device hold at.
import { addToken, kept, keptGroups, keptTables } from '../device';
import { api } from '../net/api';
import type { Held, MyTables, Summary } from '../wire.gen';

/** As many as the server takes at once. */
const MOST = 100;

async function ask(held: Held[]): Promise<(Summary & { token: string })[]> {
  if (!held.length) return [];
  const { tables } = await api<MyTables>('mine', { body: { tables: held.slice(0, MOST) } });
  return tables.flatMap((table, index) => (table ? [{ ...table, token: held[index].token }] : []));
}

/**
 * With a rematch in place of the table before it, and its token kept. A table that the server does not know
 * is asked for again the next time, since the host may only have started another database.
 */
export async function findTables(): Promise<(Summary & { token: string })[]> {
  const found = await ask(
    Object.entries(keptTables()).flatMap(([table, { tokens }]) => tokens.map((token) => ({ table, token }))),
  );
  const unknown = found.filter(({ table, joined }) => joined && !kept(table).tokens.length);
  for (const { table, token } of unknown) addToken(table, token);
  return found;
}

/** A token of this table's group, if the device has one. It works for a locked table too. */
export async function memberToken(table: string): Promise<string | undefined> {
  return (await ask(Object.values(keptGroups()).map(({ token }) => ({ table, token })))).at(0)?.token;
}

/** Those that wait for the reader first, and each once. */
export function inOrder(tables: Summary[]): Summary[] {
  const rank = (table: Summary) => (table.your_turn ? 0 : table.status === 'over' || table.next ? 2 : 1);
  return tables
    .toSorted((a, b) => rank(a) - rank(b) || b.changed - a.changed)
    .filter(({ table }, index, sorted) => sorted.findIndex((other) => other.table === table) === index);
}
