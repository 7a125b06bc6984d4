import { address } from '../ui/address';
import { navigate, steppedOverSheet } from '../ui/controls/back';

export type Place =
  | { page: 'home' }
  | { page: 'owner' }
  | { page: 'group'; group: string }
  | { page: 'learn'; game: string }
  | { page: 'table' | 'screen' | 'replay'; table: string };

function read(): Place {
  const path = location.pathname.slice(address('./').length - location.origin.length);
  if (/^owner\/?$/.test(path)) return { page: 'owner' };
  const game = path.match(/^learn\/([\w-]+)\/?$/)?.[1];
  if (game) return { page: 'learn', game };
  const group = path.match(/^g\/(\w+)\/?$/)?.[1];
  if (group) return { page: 'group', group: group.toUpperCase() };
  const [, table, page] = path.match(/^t\/(\w+)(?:\/(screen|replay))?\/?$/) ?? [];
  return table
    ? { page: (page as 'screen' | 'replay') ?? 'table', table: table.toUpperCase() }
    : { page: 'home' };
}

let current = $state.raw(read());

export function place(): Place {
  return current;
}

export function go(path: string, replace = false): void {
  navigate(address(path), replace);
  current = read();
}

/** What follows `#name=` in the address, which is then taken out of it. */
export function takeSecret(name: string): string | undefined {
  const [, key, secret] = location.hash.match(/^#(\w+)=(.+)/) ?? [];
  if (key !== name) return undefined;
  history.replaceState(history.state, '', location.pathname + location.search);
  return secret;
}

export function followHistory(): void {
  if (!steppedOverSheet()) current = read();
}

/** Follows the page's own links without a reload. */
export function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest?.('a');
  if (!link || link.target || link.hasAttribute('download')) return;
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey) return;
  const coded = ['t/', 'g/', 'learn/'].some((path) => link.href.startsWith(address(path)));
  if (!coded && ![address('./'), address('owner')].includes(link.href)) return;
  event.preventDefault();
  go(link.href);
}
