// What a member's device asks of its group, from any page.
import { addToken, dropGroup, keepGroup, kept, memoryOf } from '../device';
import { api, type Refusal } from '../net/api';
import type { GameInfo, GroupCommand, GroupPage } from '../wire.gen';

type Loose<C> = C extends { type: infer Type } ? { type: Type } & Partial<C> : never;
export type GroupOrder = Loose<GroupCommand>;

export const LONGEST_GROUP_NAME = 40;

export function commandGroup(group: string, token: string, command: GroupOrder): Promise<unknown> {
  return api(`groups/${group}/commands`, { token, body: command });
}

/** It also keeps the device's lists true. A group that the server lacks stays: it may be another database. */
export async function readGroup(group: string, token: string): Promise<GroupPage> {
  const page = await api<GroupPage>(`groups/${group}`, { token }).catch((error: Refusal) => {
    if (['bad_token', 'removed'].includes(error.code)) dropGroup(group, token);
    throw error;
  });
  keepGroup(group, { name: page.name });
  for (const { table, joined } of page.tables)
    if (joined && !kept(table).tokens.length) addToken(table, token);
  return page;
}

const shared: Record<string, string> = {};

/** The riddles that this device has met anywhere, so that the group is dealt none of them. */
export async function shareMemory(group: string, token: string, games: GameInfo[]): Promise<void> {
  const known = games
    .map(({ id }) => [id, memoryOf(id)] as const)
    .filter(([, each]) => Object.keys(each).length);
  const text = JSON.stringify(known);
  if (!known.length || shared[group] === text) return;
  shared[group] = text;
  // Play goes on without it, and the next page tries again.
  await commandGroup(group, token, { type: 'remember', memory: Object.fromEntries(known) }).catch(
    () => delete shared[group],
  );
}
