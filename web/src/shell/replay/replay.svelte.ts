import { api } from '../net/api';
import type { Moment, Source } from '../net/connection.svelte';
import { Streams } from '../net/streams.svelte';
import type { Replay } from '../wire.gen';

export async function loadReplay(table: string, seat: number | null, token?: string): Promise<Replay> {
  const from = (start: number) =>
    api<Replay>(`tables/${table}/replay?start=${start}${seat === null ? '' : `&seat=${seat}`}`, { token });
  const whole = await from(0);
  while (whole.frames.length < whole.total) whole.frames.push(...(await from(whole.frames.length)).frames);
  return whole;
}

/** A finished match, fed to a board frame by frame as if it were being played. */
export class Reel implements Source {
  moment: Moment;
  onmoment?: (moment: Moment) => void;
  readonly here = null;
  readonly token: string | null;
  readonly streams: Streams;
  readonly last: number;
  #replay: Replay;
  #seat: number | null;

  constructor(replay: Replay, seat: number | null, position: number, token?: string) {
    this.#replay = replay;
    this.#seat = seat;
    this.last = replay.frames.length - 1;
    this.token = token ?? null;
    this.streams = new Streams(replay.room.table, this.token);
    this.moment = $state.raw(this.#at(position, false));
  }

  get position(): number {
    return this.moment.update.version;
  }

  seek(position: number): void {
    this.moment = this.#at(position, position === this.position + 1 && position <= this.last);
    this.onmoment?.(this.moment);
  }

  now = () => Date.now();
  send = async () => false;
  draw = () => undefined;

  #at(wanted: number, live: boolean): Moment {
    const { room, result, frames } = this.#replay;
    const version = Math.max(0, Math.min(this.last, wanted));
    const { at: now, view, events } = frames[version];
    const over = version === this.last;
    return {
      live,
      log: frames.slice(0, version + 1).flatMap((frame) => frame.events),
      update: {
        ...{ type: 'update', version, now, room, view, events, seat: this.#seat, you: null },
        ...{ status: over ? 'over' : 'playing', result: over ? result : null },
        ...{
          prompt: null,
          awaited: [],
          deadline: null,
          asides: [],
          posting: {},
          can_undo: false,
          memory: null,
          reset: false,
        },
      },
    };
  }
}
