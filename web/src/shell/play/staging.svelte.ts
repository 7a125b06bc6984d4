import { onDestroy, tick } from 'svelte';
import { guardChanges } from '../../ui/guard/guard';
import type { GameEvent } from '../../ui/table';
import type { Moment } from '../net/connection.svelte';
import type { Line, Room } from '../wire.gen';
import { Backlog } from './backlog';

type Handler = (events: GameEvent[], view: unknown) => Promise<unknown> | void;

/** No board may hold the table up for longer. */
const LONGEST = 12_000;
const LONGEST_ENDING = 60_000;
/** Of the moments that are skipped, only so many have their events played out and announced. */
const PLAYED_OUT = 30;

export function gameEvents(lines: readonly Line[], room: Room): GameEvent[] {
  return lines
    .filter((line) => line.kind === 'game')
    .map(({ n, key, args, by }) => ({ n, key, args, by: room.people.find(({ id }) => id === by)?.name }));
}

/** Shows moments one after another, each once the board has played out what led to it. */
export class Staging {
  shown: Moment;
  /** The board is playing something out, and what is shown is behind. */
  playing = $state(false);
  /** What it is playing out ends the match. */
  ending = $state(false);
  /** How many of the board's motions the result screen waits for. */
  holds = $state(0);
  /** Hears the lines that are shown for the first time. */
  onlines?: (lines: Line[], live: boolean) => void;

  #waiting = new Backlog<Moment>();
  #running?: Promise<void>;
  #handlers = { before: [] as Handler[], after: [] as Handler[] };

  constructor(first: Moment) {
    this.shown = $state.raw(first);
  }

  listen(when: 'before' | 'after', handler: Handler): void {
    this.#handlers[when].push(handler);
    onDestroy(() => (this.#handlers[when] = this.#handlers[when].filter((other) => other !== handler)));
  }

  add(moment: Moment): void {
    this.#waiting.add(moment);
    this.#running ??= this.#run();
  }

  /** Resolves once all that has arrived is on screen. */
  async caughtUp(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    do {
      if (this.#waiting.bursting) await this.#waiting.lull();
      await this.#show(this.#waiting.take()).catch(reportError);
    } while (this.#waiting.length);
    this.#running = undefined;
  }

  async #show(batch: Moment[]): Promise<void> {
    const [previous, moment] = [this.shown, batch.at(-1)!];
    const live = batch.every((each) => each.live) && !document.hidden;
    const since = (live && batch.at(-1 - PLAYED_OUT)) || previous;
    const lines = moment.log.slice(since.log.length);
    const events = live ? gameEvents(lines, moment.update.room) : [];
    const staged = this.#call('before', events, moment.update.view);
    if (staged.length) {
      this.playing = true;
      this.ending = !!moment.update.result;
      await within(LONGEST, staged);
      this.playing = this.ending = false;
    }
    const own = lines.length > 0 && lines.every(({ by }) => by === moment.update.you);
    const drawn = own ? undefined : guardChanges();
    this.shown = moment;
    this.holds++;
    await tick().catch(reportError);
    drawn?.();
    within(LONGEST_ENDING, this.#call('after', events, previous.update.view ?? moment.update.view)).then(
      () => this.holds--,
    );
    if (lines.length && moment.update.seat === previous.update.seat) this.onlines?.(lines, live);
  }

  #call(when: 'before' | 'after', events: GameEvent[], view: unknown): Promise<unknown>[] {
    return (events.length ? this.#handlers[when] : []).flatMap((handler) => {
      try {
        const motion = handler(events, view);
        return motion instanceof Promise ? [motion.catch(reportError)] : [];
      } catch (error) {
        reportError(error);
        return [];
      }
    });
  }
}

function within(limit: number, motions: Promise<unknown>[]): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, limit);
    Promise.all(motions)
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
}
