// Ways to reach someone who is not looking, and to keep a screen lit for someone who is.
import { address } from '../ui/address';
import { choose, settings } from '../ui/settings.svelte';
import { sound } from '../ui/sound';

export const canNotify = isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

export async function wantNotifications(wanted: boolean): Promise<void> {
  choose({ notify: wanted && (await Notification.requestPermission()) === 'granted' });
}

export async function alertPlayer(title: string, body: string, table: string): Promise<void> {
  sound('turn');
  if (!document.hidden || !settings.notify || !canNotify || Notification.permission !== 'granted') return;
  await navigator.serviceWorker.register(address('notifications.js'));
  const worker = await navigator.serviceWorker.ready;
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
