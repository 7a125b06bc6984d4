import type { Move } from '../../ui/offers';
import type { Moment, Order, Source } from '../net/connection.svelte';
import { Streams } from '../net/streams.svelte';
import type { Line, ShownLesson } from '../wire.gen';

/** A lesson's scenes, fed to a board as if they were being played. */
export class LessonSource implements Source {
  moment: Moment;
  onmoment?: (moment: Moment) => void;
  readonly here = null;
  readonly token = null;
  readonly streams: Streams;
  #table: string;
  #onmove: (move: Move) => Promise<boolean>;

  /** `table` names this showing, and so keeps its drafts from any other's. */
  constructor(
    table: string,
    lesson: ShownLesson,
    position: number,
    onmove: (move: Move) => Promise<boolean>,
  ) {
    this.#table = table;
    this.#onmove = onmove;
    this.streams = new Streams(table, null);
    this.moment = $state.raw(this.#at(lesson, position, false));
  }

  show(lesson: ShownLesson, position: number): void {
    this.moment = this.#at(lesson, position, position === this.moment.update.version + 1);
    this.onmoment?.(this.moment);
  }

  now = () => Date.now();
  send = async (order: Order) => order.type === 'move' && this.#onmove(order.move as Move);
  draw = () => undefined;

  #at({ room, scenes }: ShownLesson, version: number, live: boolean): Moment {
    const { seat, view, prompts, result } = scenes[version];
    const now = this.now();
    const log = scenes
      .slice(0, version + 1)
      .flatMap(({ events }) => events)
      .map(({ key, args }, index): Line => ({ n: index + 1, kind: 'game', key, args, at: now }));
    const awaited = Object.entries(prompts)
      .filter(([, { required }]) => required)
      .map(([other, { about, args }]) => ({ seat: Number(other), about, args: args ?? {}, deadline: null }));
    return {
      live,
      log,
      update: {
        ...{ type: 'update', version, now, room: { ...room, table: this.#table }, seat, you: null },
        ...{
          status: result ? 'over' : 'playing',
          view,
          prompt: prompts[String(seat)] ?? null,
          result,
          awaited,
        },
        ...{ deadline: null, asides: [], posting: {}, can_undo: false },
        ...{ memory: null, events: [], reset: false },
      },
    };
  }
}
