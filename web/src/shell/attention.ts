// Ways to reach someone who is not looking.
import { t } from '../text';
import { address } from '../ui/address';
import { choose, settings } from '../ui/settings.svelte';
import { sound } from '../ui/sound';
import { recall } from '../ui/storage';
import { tell } from './toast.svelte';

const ignore = () => undefined;

/** Why this browser can't show alerts. */
export function alertObstacle(): 'http' | 'install' | 'none' | 'blocked' | undefined {
  if (!isSecureContext) return 'http';
  // Only iPhones and iPads have `standalone`, and they offer alerts only to an installed page.
  if (!('Notification' in window && 'serviceWorker' in navigator))
    return 'standalone' in navigator && !navigator.standalone ? 'install' : 'none';
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

function alerting(): boolean {
  return settings.notify && !alertObstacle() && Notification.permission === 'granted';
}

export async function serviceWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(address('service-worker.js'));
  return navigator.serviceWorker.ready;
}

export async function wantAlerts(wanted: boolean): Promise<void> {
  choose({ notify: wanted && (await Notification.requestPermission()) === 'granted' });
  const { startPush, stopPush } = await import('./alerts/push');
  if (!settings.notify) await stopPush().catch(ignore);
  else if (!(await startPush())) tell(t('alerts.open-only'));
}

/** For an effect: has a group or table push its alerts here, for as long as the reader wants any. */
export function keepAlerted(scope: string, token: string): void {
  // The server words them, so it must hear of another language.
  void settings.language;
  if (alerting()) import('./alerts/push').then(({ pushFrom }) => pushFrom(scope, token)).catch(ignore);
}

/** The reader has come to the table, so its alert has done its work. */
export async function clearAlert(table: string): Promise<void> {
  if (document.hidden || !alerting()) return;
  const worker = await navigator.serviceWorker.getRegistration();
  for (const alert of (await worker?.getNotifications({ tag: table })) ?? []) alert.close();
}

export async function alertPlayer(title: string, body: string, table: string): Promise<void> {
  sound('turn');
  // Where the server pushes, it sends this alert itself.
  if (!document.hidden || !alerting() || recall('pushed', false)) return;
  const worker = await serviceWorker();
  await worker.showNotification(title, { body, tag: table, data: { url: address(`t/${table}`) } });
}
