// Web Push: this browser's one subscription, and the groups and tables that are told of it.
import { address } from '../../ui/address';
import { settings } from '../../ui/settings.svelte';
import { recall, remember } from '../../ui/storage';
import { serviceWorker } from '../attention';
import { keptGroups } from '../device';
import { findTables } from '../home/mine';
import { api } from '../net/api';
import type { PushKey } from '../wire.gen';
import { saveTokens } from './newAddress';

/** What this page has sent already. */
const told = new Set<string>();
let subscribing: Promise<PushSubscription> | undefined;

async function subscribe(): Promise<PushSubscription> {
  const [{ pushManager }, { key }] = await Promise.all([serviceWorker(), api<PushKey>('push-key')]);
  const old = await pushManager.getSubscription();
  if (old && recall('push-key', '') === key) return old;
  // It was made for another database's key.
  await old?.unsubscribe();
  const bytes = Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  remember('push-key', key);
  return made;
}

/** `scope` is `groups/CODE` or `tables/CODE`. If it fails, the page's own notifications go on. */
export async function pushFrom(scope: string, token: string): Promise<void> {
  const { language } = settings;
  try {
    const { endpoint, keys } = (await (subscribing ??= subscribe())).toJSON();
    await saveTokens(address('tokens'), endpoint!);
    const request = [scope, token, language].join();
    if (told.has(request)) return;
    await api(`${scope}/push`, { method: 'PUT', token, body: { endpoint, ...keys, language } });
    told.add(request);
    remember('pushed', true);
    // Otherwise each alert would come twice, once for each address.
    const former = recall('former-endpoint', '');
    if (former && former !== endpoint)
      await api(`${scope}/push`, { method: 'DELETE', token, body: { endpoint: former } });
  } catch (error) {
    subscribing = undefined;
    remember('pushed', undefined);
    throw error;
  }
}

async function scopes(): Promise<[scope: string, token: string][]> {
  const groups = keptGroups();
  const tables = (await findTables()).filter(
    ({ status, group }) => status !== 'over' && !groups[group ?? ''],
  );
  return [
    ...Object.entries(groups).map(([code, { token }]): [string, string] => [`groups/${code}`, token]),
    ...tables.map(({ table, token }): [string, string] => [`tables/${table}`, token]),
  ];
}

/** False if alerts can't reach this browser while the page is closed. */
export async function startPush(): Promise<boolean> {
  const all = await scopes().catch(() => []);
  // One group that has gone says nothing of the others.
  const outcomes = await Promise.allSettled(all.map(([scope, token]) => pushFrom(scope, token)));
  const works = outcomes.some(({ status }) => status === 'fulfilled');
  remember('pushed', works || undefined);
  return works || !all.length;
}

export async function stopPush(): Promise<void> {
  told.clear();
  subscribing = undefined;
  remember('pushed', undefined);
  await caches.delete('blacktable');
  const subscription = await (await serviceWorker()).pushManager?.getSubscription();
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  await subscription.unsubscribe();
  await Promise.allSettled(
    (await scopes()).map(([scope, token]) => api(`${scope}/push`, { method: 'DELETE', token, body })),
  );
}
