import { t } from '../text';
import { addToken, dropToken, keep, kept } from './device';
import { findTables, memberToken } from './home/mine';
import { api } from './net/api';
import { Connection } from './net/connection.svelte';
import { go } from './router.svelte';
import type { Admission, Role } from './wire.gen';

/** This device at one table: a connection for each person who plays on it, and which of them holds it. */
export class Visit {
  readonly code: string;
  readonly television: boolean;
  /** The sheet for getting back in is open, with what is known already. */
  recovering = $state.raw<{ name?: string; words?: string }>();
  #all = $state.raw<Connection[]>([]);
  #chosen = $state.raw<Connection>();
  #uncovered = $state.raw<Connection>();
  #closed = false;

  readonly people = $derived(this.#all.filter((person) => !person.ended));
  readonly holder = $derived(this.people.find((person) => person === this.#chosen) ?? this.people.at(0));
  /** Why nobody on this device is at the table any more. */
  readonly ended = $derived(this.holder ? undefined : this.#all.at(-1)?.ended);
  readonly shared = $derived(this.people.some(({ update }) => update?.seat !== this.holder?.update?.seat));
  /** Another person on this device whom play waits for, while it doesn't wait for the holder. */
  readonly next = $derived(
    this.holder?.update?.prompt?.required
      ? undefined
      : this.people.find(({ update }) => update?.prompt?.required),
  );

  constructor(code: string, television: boolean) {
    this.code = code;
    this.television = television;
    const { tokens, screen } = kept(code);
    this.#all = (television ? (screen ? [screen] : []) : tokens).map((token) => new Connection(code, token));
  }

  /** Until the holder says who they are, a shared device shows nothing. */
  get awaitingHandover(): boolean {
    return this.people.length > 1 && this.#uncovered !== this.holder;
  }

  /** The host's powers go with the device, whoever holds it. */
  get host(): Connection | undefined {
    return this.people.find((person) => person.hosting);
  }

  /** A device that nobody has taken yet goes to whoever is due. */
  offer(): void {
    if (!this.#chosen && this.next) this.passTo(this.next);
  }

  passTo(person: Connection, uncover = false): void {
    this.#chosen = person;
    this.#uncovered = uncover ? person : undefined;
  }

  async join(name: string, role: Role): Promise<void> {
    this.#admit(await api(`tables/${this.code}/join`, { body: { name, role } }));
  }

  /** Comes in with no name, if the device was at the table before this rematch or is in the table's group. */
  async recognise(): Promise<void> {
    const [token] = await Promise.all([memberToken(this.code), findTables()]);
    if (this.#closed) return;
    const { tokens } = kept(this.code);
    if (tokens.length) this.#all = tokens.map((each) => new Connection(this.code, each));
    else if (token)
      this.#admit(await api(`tables/${this.code}/join`, { token, body: { name: t('player') } }));
  }

  /** Tokens hold at the table that everyone has moved on to. */
  follow(next: string): void {
    const { tokens, screen } = kept(this.code);
    keep(next, { tokens, screen, ...(kept(next).at ? kept(next) : {}) });
    go(`t/${next}${this.television ? '/screen' : ''}`, true);
  }

  /** A damaged or missing table keeps its tokens: it may come back, or need deleting. */
  forgetEnded(): void {
    for (const { ended, token } of this.#all)
      if (ended && ['bad_token', 'removed'].includes(ended.code)) dropToken(this.code, token);
  }

  close(): void {
    this.#closed = true;
    for (const person of this.#all) person.close();
  }

  #admit({ token }: Admission): void {
    addToken(this.code, token, this.television);
    this.#all = [...this.#all, new Connection(this.code, token)];
  }
}
