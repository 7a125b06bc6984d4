// The key that proves this browser to be the server's owner. It arrives after the `#` of the owner's link.
import { recall, remember } from '../../ui/storage';

/** From a link, and kept only once the server has taken it, so that a wrong link loses no right key. */
let offered: string | undefined;

/** Whether the address held a key, which is then taken out of it. */
export function takeKeyFromLink(): boolean {
  const found = location.hash.match(/^#owner=([\w-]+)/)?.[1];
  if (!found) return false;
  offered = found;
  history.replaceState(null, '', location.pathname + location.search);
  return true;
}

export function ownerKey(): string | undefined {
  return offered ?? recall<string | undefined>('owner-key', undefined);
}

export function keepKey(): void {
  if (offered) remember('owner-key', offered);
}

export function dropKey(key: string): void {
  if (key === offered) offered = undefined;
  if (key === recall('owner-key', '')) remember('owner-key', undefined);
}
