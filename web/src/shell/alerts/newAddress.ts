// Takes a device's tokens to the server's new address, when an alert that links there is tapped.
import { choose, settings } from '../../ui/settings.svelte';
import { remember } from '../../ui/storage';
import { addToken, keepGroup, kept, keptGroups, keptTables } from '../device';

interface Moved {
  groups: [code: string, token: string][];
  tables: [code: string, tokens: string[]][];
  name: string;
  endpoint: string;
}

/** Of each kind, so that the address stays short. */
const MOST = 20;

/** Where the service worker can read them, which has no `localStorage`. */
export async function saveTokens(key: string, endpoint: string): Promise<void> {
  const moved: Moved = {
    groups: Object.entries(keptGroups()).map(([code, { token }]) => [code, token]),
    tables: Object.entries(keptTables())
      .slice(0, MOST)
      .map(([code, { tokens }]) => [code, tokens]),
    name: settings.name,
    endpoint,
  };
  await (await caches.open('blacktable')).put(key, new Response(JSON.stringify(moved)));
}

/** Anyone can write such a link, so it replaces nothing that the device has. */
export function takeTokens(text: string): void {
  const sound = (code: unknown, token: unknown) => /^[A-Z]+$/.test(`${code}`) && typeof token === 'string';
  try {
    const { groups, tables, name, endpoint }: Moved = JSON.parse(decodeURIComponent(text));
    for (const [code, token] of groups.slice(0, MOST))
      if (sound(code, token) && !keptGroups()[code]) keepGroup(code, { token });
    for (const [code, tokens] of tables.slice(0, MOST).reverse())
      if (!kept(code).tokens.length)
        for (const token of tokens) if (sound(code, token)) addToken(code, token);
    if (!settings.name) choose({ name: `${name}` });
    remember('former-endpoint', `${endpoint}`);
  } catch {
    // The link is damaged, and the page shows its usual ways in.
  }
}
