import { getContext, setContext } from 'svelte';
import { can, valuesOf, type Move, type Table } from '../../ui';
import { ICONS, ITEM_ICONS } from './pieces';
import type { ConspiratorView, Message, Reference, Request, View } from './types.gen';

export type Orchestra = Table<View, Reference>;
export type Tab = 'map' | 'team' | 'plots' | 'decks';
export type Kind = 'conspirator' | 'leader' | 'space' | 'item' | 'card' | 'event' | 'other';

export type Wish = { wish: Request['wish']; what?: string | null };

/** A move that lacks only a space, which may be picked on the map. */
export interface Aim {
  move: Move;
  field: string;
}

/** Something to look at more closely. */
export type Detail =
  | { of: 'card'; id: string; who: string }
  | { of: 'conspirator' | 'item' | 'event'; id: string }
  | { of: 'stage'; stage: number }
  | { of: 'tracks' | 'discards' | 'places' };

const WALKING: Aim = { move: { verb: 'move' }, field: 'to' };

/** What the reader is looking at and is about to do, which the parts of the board share. */
export class BoardContext {
  tab = $state<Tab>('map');
  detail = $state.raw<Detail | null>(null);
  /** The space picked on the map. */
  place = $state<string | null>(null);
  /** The action whose choices are open. */
  action = $state<string | null>(null);
  aiming = $state.raw<Aim | null>(null);

  constructor(readonly table: Orchestra) {}

  get aim(): Aim | null {
    return this.aiming ?? (can(this.table.prompt, 'move') ? WALKING : null);
  }

  /** The spaces that may be picked. */
  get lit(): string[] {
    if (!this.aim) return [];
    const { verb, ...chosen } = this.aim.move;
    return valuesOf<string>(this.table.prompt, verb, this.aim.field, chosen);
  }

  get active(): ConspiratorView | undefined {
    return this.member(this.table.view.active);
  }

  get acting(): boolean {
    return this.table.prompt?.about === 'ask-act';
  }

  /** The reader's own conspirators: two for a lone player, and none for a spectator. */
  get mine(): ConspiratorView[] {
    return this.table.view.team.filter(({ seat }) => seat === this.table.seat);
  }

  /** Whether his arrest would lose the game (O26). */
  isLastFree = (id: string): boolean =>
    this.table.view.team.every((one) => (one.id === id) !== (one.space === 'prison'));

  member = (id: string): ConspiratorView | undefined => this.table.view.team.find((one) => one.id === id);

  name = (id: string): string => this.table.say(`name-${id}`);

  /** A space's name where room is short. */
  placeName = (id: string): string =>
    ['ministry', 'train-station'].includes(id) ? this.table.say(`ui-map-${id}`) : this.name(id);

  tell = ({ key, args }: Message): string => this.table.say(key, args);

  rule = (messages: readonly Message[]): string => messages.map(this.tell).join(' ');

  kindOf(id: string): Kind {
    const { conspirators, leaders, spaces, items, cards, events } = this.table.reference;
    if (id in conspirators) return 'conspirator';
    if (id in leaders) return 'leader';
    if (id in spaces) return 'space';
    if (id in cards) return 'card';
    if (id in events) return 'event';
    return items.includes(id) ? 'item' : 'other';
  }

  iconOf(id: string): string {
    const kind = this.kindOf(id);
    if (kind === 'card') return this.table.reference.cards[id].icon;
    if (kind === 'item') return ITEM_ICONS[id];
    if (kind === 'event') return this.table.reference.events[id].kind === 'raid' ? ICONS.raid : ICONS.event;
    return kind === 'leader' ? ICONS.leader : (ITEM_ICONS[this.table.view.tiles[id] ?? ''] ?? ICONS.place);
  }

  /** What a bot has been asked, in the order in which it will serve them. */
  requestsTo(who: string): Request[] {
    const { requests, later_requests: later } = this.table.view;
    return who in requests ? [requests[who], ...(later?.[who] ?? [])] : [];
  }

  /** A request in the asker's words. */
  wording = ({ wish, what }: Wish): string =>
    what ? `${this.table.say('ui-wish-bring')} ${this.name(what)}` : this.table.say(`wish-${wish}`);

  leadersAt(space: string): string[] {
    const { leaders } = this.table.view;
    return Object.keys(leaders).filter((leader) => leaders[leader] === space);
  }

  teamAt(space: string): string[] {
    return this.table.view.team.filter((one) => one.space === space).map(({ id }) => id);
  }

  /** All that the map shows of a space, in words. */
  describe(id: string): string[] {
    const { view, reference, say } = this.table;
    const { space } = reference.spaces[id];
    const tile = view.tiles[id];
    const present = [...this.leadersAt(id), ...this.teamAt(id)];
    return [
      !view.open.includes(id) &&
        say(space.stage > view.stage ? 'ui-opens' : 'ui-closed', { stage: space.stage }),
      space.fortified && say('ui-fortified'),
      tile !== undefined && (tile ? say('ui-tile-up', { item: this.name(tile) }) : say('ui-tile-down')),
      present.length > 0 && say('ui-present', { names: say.list(present.map(this.name)) }),
    ].filter((part) => part !== false);
  }

  /** Puts away whatever was half chosen. */
  cancel = (): void => {
    this.place = this.action = null;
  };
}

const BOARD = Symbol('board');

export const provideBoard = (table: Orchestra): BoardContext => setContext(BOARD, new BoardContext(table));

export const useBoard = (): BoardContext => getContext(BOARD);
