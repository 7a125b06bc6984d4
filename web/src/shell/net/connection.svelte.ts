import { t } from '../../text';
import { complain, tell } from '../toast.svelte';
import type { Command, Draw, Line, Problem, Reacted, Reaction, ToPage, Update } from '../wire.gen';
import { freshKey, route } from './api';
import { Socket } from './socket';
import { Streams } from './streams.svelte';

type Unkeyed<C> = C extends { type: infer Type } ? { type: Type } & Partial<Omit<C, 'key'>> : never;
export type Order = Unkeyed<Command>;

/** The table at one moment, with the whole log up to it. */
export interface Moment {
  update: Update;
  log: Line[];
  /** It has just happened, rather than being caught up on. */
  live: boolean;
}

/** Where a board's moments come from: a connection, or a replay. */
export interface Source {
  readonly moment: Moment | undefined;
  /** The people who have the table open; null while that is unknown. */
  readonly here: number[] | null;
  readonly token: string | null;
  readonly streams: Streams;
  onmoment?: (moment: Moment) => void;
  now(): number;
  /** False if the table refuses, which the reader is told. */
  send(order: Order): Promise<boolean>;
  draw(stream: string, data: unknown, slot?: string): void;
}

interface Unanswered {
  command: Order & { key: string };
  settle: (taken: boolean) => void;
  tries: number;
  /** Of the table as the sender saw it. */
  version?: number;
}

const REACTION_LASTS = 4000;

/** One person's line to a table. Whatever it sends is sent again until it is answered. */
export class Connection implements Source {
  moment = $state.raw<Moment>();
  here = $state.raw<number[] | null>(null);
  /** Of the last few seconds. */
  reactions = $state.raw<Reacted[]>([]);
  online = $state(false);
  /** Why trying again is no use. */
  ended = $state.raw<Problem>();
  onmoment?: (moment: Moment) => void;
  readonly table: string;
  readonly token: string;
  readonly streams: Streams;

  #socket: Socket;
  #log: Line[] = [];
  #skew = 0;
  #unanswered: Record<string, Unanswered> = {};
  #undrawn: Draw[] = [];

  constructor(table: string, token: string) {
    this.table = table;
    this.token = token;
    this.streams = new Streams(table, token);
    this.#socket = new Socket(route(`tables/${table}/live?deltas`), {
      opened: () => {
        this.#socket.send({ type: 'hello', token, after: this.#log.at(-1)?.n ?? 0 });
        if (document.hidden) this.#tellVisibility();
      },
      heard: (message) => this.#hear(message as ToPage),
      lost: () => (this.online = false),
    });
    document.addEventListener('visibilitychange', this.#tellVisibility);
  }

  get update(): Update | undefined {
    return this.moment?.update;
  }

  get me() {
    return this.update?.room.people.find((person) => person.id === this.update?.you);
  }

  get hosting(): boolean {
    return !!this.update && this.update.room.host === this.update.you;
  }

  /** Where this person's recovery words and alerts are kept. */
  get scope(): string {
    return this.me?.member ? `groups/${this.update?.room.group}` : `tables/${this.table}`;
  }

  now(): number {
    return Date.now() + this.#skew;
  }

  send(order: Order): Promise<boolean> {
    return new Promise((settle) => {
      const command = { ...order, key: freshKey() };
      this.#unanswered[command.key] = { command, settle, tries: 0, version: this.update?.version };
      if (this.online && this.#socket.send(command)) this.#socket.expectAnswer();
    });
  }

  draw(stream: string, data: unknown, slot?: string): void {
    const mark: Draw = { type: 'draw', stream, data, slot: slot ?? null };
    this.streams.add({ stream, marks: [mark], reset: false });
    if (!this.online || !this.#socket.send(mark)) this.#undrawn.push(mark);
  }

  /** It is not sent again: late, it would mean nothing. */
  react(reaction: Reaction): void {
    this.#socket.send({ type: 'react', reaction });
  }

  close(): void {
    document.removeEventListener('visibilitychange', this.#tellVisibility);
    this.#socket.close();
    for (const key of Object.keys(this.#unanswered)) this.#settle(key, false);
  }

  /** Alerts go only to someone who is not looking. */
  #tellVisibility = () => this.#socket.send({ type: 'visibility', hidden: document.hidden });

  #hear(message: ToPage): void {
    if ('now' in message) this.#skew = message.now - Date.now();
    switch (message.type) {
      case 'update':
        return this.#take(message);
      case 'presence':
        this.here = message.here;
        return;
      case 'marks':
        this.streams.add(message);
        return;
      case 'reacted':
        this.reactions = [...this.reactions, message];
        setTimeout(() => (this.reactions = this.reactions.slice(1)), REACTION_LASTS);
        return;
      case 'ack':
        return this.#settle(message.key, true);
      case 'pong':
        if (message.version > (this.update?.version ?? -1)) return this.#socket.startOver();
        // The greeting's marks have come by now, so what was drawn offline goes on top of them.
        for (const { stream, data, slot } of this.#undrawn.splice(0))
          this.draw(stream, data, slot ?? undefined);
        return;
      case 'error':
        if (!message.final) return this.#refused(message.key, message.error);
        this.ended = message.error;
        this.close();
    }
  }

  #take(update: Update): void {
    const live = this.online && !update.reset;
    if (!this.online && !update.reset && this.#log.length && update.seat !== this.update?.seat) {
      // The seat changed while the line was down, and another seat numbers the log differently.
      this.#log = [];
      return this.#socket.reopen();
    }
    const last = this.#log.at(-1)?.n ?? 0;
    this.#log = update.reset ? update.events : [...this.#log, ...update.events.filter(({ n }) => n > last)];
    this.moment = { update, log: this.#log, live };
    this.onmoment?.(this.moment);
    if (this.online) return;
    this.online = true;
    for (const { command } of Object.values(this.#unanswered)) this.#socket.send(command);
    if (this.#undrawn.length) this.#socket.send({ type: 'ping' });
  }

  #refused(key: string | null, problem: Problem): void {
    const waiting = key === null ? undefined : this.#unanswered[key];
    if (waiting && problem.code === 'unavailable' && waiting.tries++ < 3) {
      setTimeout(() => this.#socket.send(waiting.command), 1000);
      return;
    }
    // The page sends only what was on offer, so another's move has come first.
    if (problem.code === 'illegal' && waiting && waiting.version !== this.update?.version)
      tell(t('overtaken'));
    // The end of a stroke often arrives just after its stream has closed.
    else if (problem.code !== 'no_stream') complain(problem);
    if (key !== null) this.#settle(key, false);
  }

  #settle(key: string, taken: boolean): void {
    this.#unanswered[key]?.settle(taken);
    delete this.#unanswered[key];
  }
}
