import { createSubscriber } from 'svelte/reactivity';

/** Only these last seconds are shown one by one, since each change of a clock costs a frame. */
export const LAST_SECONDS = 5;

/** To whole hours, minutes or tens of seconds. */
export function roundedUp(seconds: number): number {
  const step = [3600, 60].find((unit) => seconds > unit) ?? (seconds > LAST_SECONDS ? 10 : 1);
  return step * Math.ceil(seconds / step);
}

/** Gives the whole seconds left. What reads them is run again as they change, and no timer runs otherwise. */
export function countdown(deadline: number, now: () => number): () => number {
  const subscribe = createSubscriber((update) => {
    let timer: ReturnType<typeof setTimeout>;
    (function wait() {
      const left = deadline - now();
      if (left > 0) timer = setTimeout(() => (update(), wait()), left % 1000 || 1000);
    })();
    return () => clearTimeout(timer);
  });
  return () => {
    subscribe();
    return Math.max(0, Math.ceil((deadline - now()) / 1000));
  };
}
