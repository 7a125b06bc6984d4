import { createSubscriber } from 'svelte/reactivity';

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
