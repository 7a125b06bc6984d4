// Ways to reach someone who is not looking, and to keep a screen lit for someone who is.
import { t } from '../text';
import { address } from '../ui/address';
import { choose, settings } from '../ui/settings.svelte';
import { sound } from '../ui/sound';
import { recall } from '../ui/storage';
import { tell } from './toast.svelte';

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

/** Plain HTTP has none. */
export const hasWakeLock = 'wakeLock' in navigator;

const ignore = () => undefined;

/** Keeps the screen on until the function that it returns is called. */
export function stayAwake(): () => void {
  const done = new AbortController();
  if (hasWakeLock) holdWakeLock(done.signal);
  else if (settings.awakeByVideo) playSilentVideo(done.signal);
  return () => done.abort();
}

function holdWakeLock(signal: AbortSignal): void {
  let held: WakeLockSentinel | undefined;
  let asking = false;
  const ask = async () => {
    if (asking || document.hidden || held?.released === false) return;
    asking = true;
    // eslint-disable-next-line compat/compat -- only called where there is one
    held = await navigator.wakeLock.request('screen').catch(ignore);
    asking = false;
    if (signal.aborted) held?.release();
  };
  // A hidden page loses its lock, and WebKit refuses the first one without a tap.
  for (const event of ['visibilitychange', 'click']) document.addEventListener(event, ask, { signal });
  signal.addEventListener('abort', () => held?.release());
  ask();
}

function playSilentVideo(signal: AbortSignal): void {
  import('nosleep.js').then(({ default: NoSleep }) => {
    if (signal.aborted) return;
    const video = new NoSleep();
    // Only a tap may start one.
    const play = () => video.enable().catch(ignore);
    document.addEventListener('click', play, { signal });
    signal.addEventListener('abort', () => video.disable());
    play();
  }, ignore);
}
