// What a device may do about a seat or a watcher. The server has the last word.
import { t } from '../../text';
import type { Connection, Order } from '../net/connection.svelte';
import type { GameInfo, PersonInfo } from '../wire.gen';

export interface Action {
  label: string;
  by: Connection;
  order: Order;
  /** It can't be taken back. */
  grave?: boolean;
}

interface Snapshot {
  holder: Connection;
  host?: Connection;
  game: GameInfo;
}

type Maybe = [when: unknown, label: string, by: Connection | undefined, order: Order, grave?: boolean];

function possible(all: Maybe[]): Action[] {
  return all.flatMap(([when, label, by, order, grave]) => (when && by ? [{ label, by, order, grave }] : []));
}

export function botName(kind: string): string {
  return t.has(`bot-${kind}`) ? t(`bot-${kind}`) : kind;
}

function overPerson({ id, name, screen }: PersonInfo, host?: Connection): Maybe[] {
  const other = id !== host?.update?.you;
  return [
    [other && !screen, t('make-host', { name }), host, { type: 'pass_host', person: id }],
    [other, t('remove-person', { name }), host, { type: 'remove', person: id }, true],
  ];
}

export function seatActions(seat: number, { holder, host, game }: Snapshot): Action[] {
  const { room, status, seat: own } = holder.update!;
  const { bot, people } = room.seats[seat];
  const [lobby, playing] = [status === 'lobby', status === 'playing'];
  const sitters = room.people.filter(({ id }) => people.includes(id));
  const free = own === null && !holder.me?.screen;
  const swapped = (other: number) =>
    room.seats.map((_, at) => (at === seat ? other : at === other ? seat : at));
  return possible([
    [
      lobby && own !== seat && !holder.me?.screen,
      t(bot ? 'take-seat' : 'share-seat'),
      holder,
      { type: 'sit', seat },
    ],
    [lobby && own === seat && people.length > 1, t('own-seat'), holder, { type: 'sit', seat: null }],
    [own === seat && (lobby || playing), t(lobby ? 'just-watch' : 'step-away'), holder, { type: 'stand' }],
    [playing && free && holder.me?.former === seat, t('take-back'), holder, { type: 'take_back' }],
    [playing && free && holder.me?.former !== seat, t('ask-for-seat'), holder, { type: 'ask_seat', seat }],
    [lobby && seat > 0, t('move-up'), host, { type: 'order_seats', order: swapped(seat - 1) }],
    [
      lobby && seat < room.seats.length - 1,
      t('move-down'),
      host,
      { type: 'order_seats', order: swapped(seat + 1) },
    ],
    ...game.bots.map((kind): Maybe => {
      const label = t('switch-bot', { kind: botName(kind) });
      return [bot && bot !== kind && status !== 'over', label, host, { type: 'set_bot', seat, bot: kind }];
    }),
    [playing && !bot && own !== seat, t('hand-to-bot'), host, { type: 'set_bot', seat }],
    ...room.people.flatMap(({ id: person, name, seat: held, screen }): Maybe[] => [
      [
        playing && held === null && !screen,
        t('give-seat', { name }),
        host,
        { type: 'give_seat', seat, person },
      ],
      [
        lobby && !bot && held !== seat && !screen && person !== holder.update?.you,
        t('seat-here', { name }),
        host,
        { type: 'sit', seat, person },
      ],
    ]),
    [lobby && own !== seat, t(bot ? 'remove-bot' : 'drop-seat'), host, { type: 'drop_seat', seat }],
    ...sitters.flatMap((person) => overPerson(person, host)),
  ]);
}

export function watcherActions(person: PersonInfo, { holder, host }: Snapshot): Action[] {
  const { status, you } = holder.update!;
  const own = person.id === you;
  return possible([
    [
      status === 'lobby' && !person.screen,
      t('own-seat'),
      own ? holder : host,
      { type: 'sit', person: person.id },
    ],
    ...overPerson(person, host),
  ]);
}
