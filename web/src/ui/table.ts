// The contract between the shell and a game's board. docs/client.md explains it.
import { getContext, setContext } from 'svelte';
import type { Post, Result } from '../shell/wire.gen';
import type { Say } from '../text/speaker';
import type { Translated } from '../text/translations';
import type { Move, Offer, Prompt } from './offers';

export interface Seat {
  name: string;
  /** The people who hold it: none for a bot, several for a team. */
  people: string[];
  bot: boolean;
  away: boolean;
  /** Play waits for this seat. */
  awaited: boolean;
}

export type { Result };

export interface GameEvent {
  n: number;
  key: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each game knows its own arguments
  args: Record<string, any>;
  /** The name of the person whose move it follows from, which tells a team's members apart. */
  by?: string;
}

export interface Draft<T> {
  value: T;
  clear(): void;
}

/** Every property is reactive. */
export interface Table<View = unknown, Reference = unknown> {
  readonly view: View;
  readonly reference: Reference;
  readonly options: Record<string, unknown>;
  /** Null for a spectator and the television. */
  readonly seat: number | null;
  readonly seats: readonly Seat[];
  /** The other seats that are played on this device, in order. */
  readonly sharing: readonly number[];
  readonly prompt: Prompt | null;
  readonly asides: readonly Offer[];
  readonly posts: readonly Post[];
  /** By kind, the posts that the reader may make. */
  readonly posting: Readonly<Record<string, Offer[]>>;
  readonly result: Result | null;
  /** The game's events so far that this seat may see, oldest first. */
  readonly log: readonly GameEvent[];
  /** A move is on its way, or is being staged: `play` would ignore another. */
  readonly busy: boolean;
  /** Left on this seat's clock or else the nearest one, by the server's time. */
  readonly secondsLeft: number | null;
  readonly television: boolean;
  /** The reader wants no motion. */
  readonly still: boolean;
  readonly say: Say;
  /** The reader's, which the view, the reference and the log are already in, as far as the cards have it. */
  readonly language: string;
  /** For the `lang` attribute of an element that shows this field of a card. */
  lang(text: Translated, field: string): string | undefined;

  /** True once the server has taken the move. The shell shows a refusal. */
  play(move: Move): Promise<boolean>;
  playAside(move: Move): Promise<boolean>;
  post(kind: string, move: Move): Promise<boolean>;

  /**
   * Hears fresh events while the old view is still drawn. The new view, prompt, log and result wait for
   * the promise that it returns. Call it while a component starts; it ends with the component.
   */
  stage(handler: (events: GameEvent[], next: View) => Promise<unknown> | void): void;
  /** Hears fresh events once the new view is drawn. Only the result screen waits for its promise. */
  onEvents(handler: (events: GameEvent[], previous: View) => Promise<unknown> | void): void;

  /** All that a stream (`kind:serial`) holds, this page's own writes included. */
  stream<Item>(name: string): readonly Item[];
  /** Adds to the stream that the prompt names. An item replaces any earlier one with the same `slot`. */
  write(item: unknown, slot?: string): void;

  picture(name: string): string;
  /** One of the game's documents, from the reader's view. It rejects if the server refuses. */
  document(name: string): Promise<Response>;
  /** Spread it on a `Button`, to open a document in a new tab or to download it. */
  documentLink(name: string, download?: boolean): Link;

  /** A value that outlives updates, prompts, reconnection and reloading. It belongs to this seat. */
  draft<T>(key: string, initial: T): Draft<T>;
  /** Opens the full rules, at a rule's number if one is given. */
  showRules(rule?: string): void;
  /** Starts another match with the same people, if this person may. */
  readonly rematch: ((options?: Record<string, unknown>) => Promise<void>) | null;
}

export interface Link {
  href: string;
  target?: '_blank';
  download?: boolean;
  onclick?: (event: Event) => void;
}

/** A game's `look.ts` exports one as its default. */
export interface Look {
  /** Light enough to carry dark text. */
  accent: string;
  /** The page's background: dark. */
  felt: string;
  /** Three icons for the box on the home page; the first is the largest. */
  cover?: string[];
  shortcuts?: Shortcut[];
  /** The game can use the language model, so the page shows its state and offers the download. */
  model?: (options: Record<string, unknown>, table: Table) => boolean;
  /** Keys of events that the log sets as headings. */
  headings?: string[];
  /** Keys of events that a screen reader need not announce, and a summary leaves out. */
  minor?: string[];
  /** False where a seat has nothing to hide, so that a shared device needs no handover screen. */
  secrets?: boolean;
  /** False where the scores mean nothing to players. */
  scores?: boolean;
  /** A selector for whatever shows the thing that a `point` post names. */
  pointAt?: (id: string) => string;
  /** The document that a finished game leaves on its group's shelf. */
  book?: string;
  /** True for a match with nobody to beat, whose result screen is then its `Ending` alone. */
  unranked?: (table: Table) => boolean;
}

/** One tap on the home page to a running match. */
export interface Shortcut {
  id: string;
  /** A key in the game's catalogue. */
  label: string;
  icon: string;
  options?: Record<string, unknown>;
  /** One bot's name for each seat beside the player's. */
  bots?: string[];
}

const TABLE = Symbol('table');

export function provideTable(table: Table): void {
  setContext(TABLE, table);
}

/** The same object as a board's `table` property, for its parts. */
export function useTable<View = unknown, Reference = unknown>(): Table<View, Reference> {
  return getContext(TABLE);
}

/** For components that also serve outside a match. */
export function maybeTable(): Table | undefined {
  return getContext(TABLE);
}
