import type { Teaching } from '../wire.gen';

/** The scene that a tour has reached, and the milliseconds left of it. Past the last scene, it is over. */
export function reached({ scene, since }: Teaching, durations: number[], now: number) {
  let elapsed = since === null ? 0 : Math.max(0, now - since);
  while (scene < durations.length && elapsed >= durations[scene]) elapsed -= durations[scene++];
  return { scene, left: (durations[scene] ?? elapsed) - elapsed };
}
