// The tables and groups of this device. Each read goes to storage, since another tab may have changed it.
import { recall, remember } from '../ui/storage';

export interface Kept {
  /** One for each person who plays on this device. */
  tokens: string[];
  /** The token of its television, which may be another window beside a player's. */
  screen?: string;
  /** How many chat messages it has shown. */
  chats?: number;
  /** The last line of the log that each person has been shown. */
  read?: Record<number, number>;
  at: number;
}

/** As many as the server lists at once. */
const MOST = 100;
/** Of a list in a game's memory, which has to fit in one request. */
const MOST_REMEMBERED = 1000;

// Stands in where the browser refuses storage.
let unsaved: Record<string, Kept> = {};

export function keptTables(): Record<string, Kept> {
  return recall('tables', unsaved);
}

export function kept(table: string): Kept {
  return keptTables()[table] ?? { tokens: [], at: 0 };
}

export function keep(table: string, changes: Partial<Kept>): void {
  const all = { ...keptTables(), [table]: { ...kept(table), ...changes, at: Date.now() } };
  const newest = Object.entries(all)
    .filter(([, { tokens, screen }]) => tokens.length || screen)
    .sort(([, a], [, b]) => b.at - a.at);
  unsaved = Object.fromEntries(newest.slice(0, MOST));
  remember('tables', unsaved);
}

export function addToken(table: string, token: string, screen = false): void {
  keep(table, screen ? { screen: token } : { tokens: [...new Set([...kept(table).tokens, token])] });
}

export function dropToken(table: string, token: string): void {
  const { tokens, screen } = kept(table);
  keep(table, {
    tokens: tokens.filter((other) => other !== token),
    screen: screen === token ? undefined : screen,
  });
}

export interface KeptGroup {
  /** It also holds at the group's tables. */
  token: string;
  name?: string;
  /** The last line of its chat that this device has shown. */
  read?: number;
}

let unsavedGroups: Record<string, KeptGroup> = {};

export function keptGroups(): Record<string, KeptGroup> {
  return recall('groups', unsavedGroups);
}

export function keepGroup(group: string, changes: Partial<KeptGroup>): void {
  const all = { ...keptGroups(), [group]: { ...keptGroups()[group], ...changes } };
  unsavedGroups = Object.fromEntries(Object.entries(all).filter(([, { token }]) => token));
  remember('groups', unsavedGroups);
}

export function dropGroup(group: string, token: string): void {
  if (keptGroups()[group]?.token === token) keepGroup(group, { token: undefined });
}

export function memoryOf(game: string): Record<string, unknown> {
  return recall(`memory:${game}`, {});
}

/** Lists grow, so that a guest at another's table keeps its own stories too. */
export function addMemory(game: string, memory: Record<string, unknown>): void {
  const all = memoryOf(game);
  for (const [name, value] of Object.entries(memory)) {
    const old = all[name];
    all[name] =
      Array.isArray(old) && Array.isArray(value)
        ? [...new Set([...old, ...value])].slice(-MOST_REMEMBERED)
        : value;
  }
  remember(`memory:${game}`, all);
}
