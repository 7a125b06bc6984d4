import { t } from '../text';
import { settings } from '../ui/settings.svelte';
import type { Update } from './wire.gen';

const DAY = 86_400;

/** The reader's own form of the page's language, so that en-GB gets a 24-hour clock. */
function locale(): string {
  return navigator.languages.find((each) => each.startsWith(settings.language)) ?? settings.language;
}

/** With the date only where the weekday could mean two days. */
export function dayAndTime(at: number, now = Date.now()): string {
  const near = Math.abs(at - now) < 6 * DAY * 1000;
  const day = near ? ({ weekday: 'short' } as const) : ({ day: 'numeric', month: 'short' } as const);
  return new Date(at).toLocaleString(locale(), { ...day, hour: 'numeric', minute: '2-digit' });
}

export function dateText(at: number): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
  return new Date(at).toLocaleDateString(locale(), day);
}

export function lengthText(seconds: number): string {
  if (!seconds) return t('seconds', { count: 0 });
  if (seconds > DAY && seconds % DAY === 0) return t('days', { count: seconds / DAY });
  if (seconds % 3600 === 0) return t('hours', { count: seconds / 3600 });
  return seconds % 60 === 0 ? t('minutes', { count: seconds / 60 }) : t('seconds', { count: seconds });
}

/** The reader's own, or else the nearest. Infinity while no timer runs. */
export function deadlineOf({ deadline, awaited }: Update): number {
  return deadline ?? Math.min(...awaited.map((each) => each.deadline ?? Infinity));
}

export function ownZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A table's settings when this pace is first chosen. */
export function pace(overDays: boolean) {
  return { over_days: overDays, timer: overDays ? DAY : null, zone: overDays ? ownZone() : null };
}
