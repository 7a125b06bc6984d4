// Keeps a screen lit for someone who is looking.
import { settings } from '../ui/settings.svelte';

/** Plain HTTP has none. */
export const hasWakeLock = 'wakeLock' in navigator;

const ignore = () => undefined;

/** Keeps the screen on until the function that it returns is called. */
export function stayAwake(): () => void {
  const done = new AbortController();
  if (hasWakeLock) holdWakeLock(done.signal);
  else if (settings.awakeByVideo)
    (navigator.vendor.startsWith('Apple') ? playSilentVideo : playStillStream)(done.signal);
  return () => done.abort();
}

/** A hidden page loses its hold, and a browser may refuse the first one without a tap. */
function keepTrying(attempt: () => unknown, signal: AbortSignal): void {
  for (const event of ['visibilitychange', 'click']) document.addEventListener(event, attempt, { signal });
  attempt();
}

function holdWakeLock(signal: AbortSignal): void {
  let held: WakeLockSentinel | undefined;
  let asking = false;
  signal.addEventListener('abort', () => held?.release());
  keepTrying(async () => {
    if (asking || document.hidden || held?.released === false) return;
    asking = true;
    // eslint-disable-next-line compat/compat -- only called where there is one
    held = await navigator.wakeLock.request('screen').catch(ignore);
    asking = false;
    if (signal.aborted) held?.release();
  }, signal);
}

/**
 * Chromium and Firefox keep the screen on for a stream that plays, as in a video call. This one has a single
 * frame and no sound, so nothing is decoded or drawn. Chromium wants it to lie in the window, even if hidden.
 */
function playStillStream(signal: AbortSignal): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  const video = document.body.appendChild(document.createElement('video'));
  video.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; visibility: hidden';
  video.muted = true;
  video.srcObject = canvas.captureStream();
  signal.addEventListener('abort', () => {
    video.remove();
    video.srcObject = null;
  });
  keepTrying(() => {
    if (!video.videoWidth) pen?.fillRect(0, 0, 2, 2);
    if (video.paused) video.play().catch(ignore);
  }, signal);
}

/** Safari is known to keep the screen on only for a video that runs, and has a sound track. */
function playSilentVideo(signal: AbortSignal): void {
  import('nosleep.js').then(({ default: NoSleep }) => {
    if (signal.aborted) return;
    const video = new NoSleep();
    signal.addEventListener('abort', () => video.disable());
    keepTrying(() => document.hidden || video.enable().catch(ignore), signal);
  }, ignore);
}
