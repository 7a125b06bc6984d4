import { speaker } from '../../text/speaker';
import { foreign, localizer } from '../../text/translations';
import { guardMove, justTapped } from '../../ui/guard/guard';
import type { Move } from '../../ui/offers';
import { still } from '../../ui/settings.svelte';
import type { Table } from '../../ui/table';
import type { LoadedGame } from '../games';
import { request, route } from '../net/api';
import type { Order, Source } from '../net/connection.svelte';
import { deadlineOf } from '../time';
import { countdown } from './countdown';
import { documentLink } from './documents';
import { Drafts } from './drafts.svelte';
import { gameEvents, Staging } from './staging.svelte';

interface Surroundings {
  readonly loaded: LoadedGame;
  readonly rematch: Table['rematch'];
  /** Every seat that is played on this device. */
  readonly seatsHere?: readonly (number | null | undefined)[];
  readonly television: boolean;
  /** For a match that is at no table. */
  readonly documentPath?: (name: string) => string;
  showRules(rule?: string): void;
}

const DOUBLE_PRESS = 300;

/** The `Table` that a board is given, made from one person's connection or from a replay. */
export function createTable(source: Source, around: Surroundings) {
  const staging = new Staging(source.moment!);
  source.onmoment = (moment) => staging.add(moment);

  const update = $derived(staging.shown.update);
  const room = $derived(update.room);
  const drafts = new Drafts(`${source.moment!.update.room.table}:${source.moment!.update.you}`);
  let sending = $state(false);

  // Through a string, so that a move which renames nobody words nothing again.
  const namesAsText = $derived(JSON.stringify(room.seats.map(({ name }) => name)));
  const say = $derived.by(() => {
    const names: string[] = JSON.parse(namesAsText);
    return speaker({ ...around.loaded, name: (seat) => names[seat] });
  });
  const language = $derived(around.loaded.language);
  const localized = $derived(localizer(language));
  const view = $derived(localized(update.view));
  const log = $derived(localized(gameEvents(staging.shown.log, room)));
  const seats = $derived(
    room.seats.map(({ name, people, bot }, seat) => ({
      name,
      people: room.people.filter(({ id }) => people.includes(id)).map((person) => person.name),
      bot: !!bot,
      away: !bot && !!source.here && !people.some((id) => source.here?.includes(id)),
      awaited: update.awaited.some((awaited) => awaited.seat === seat),
    })),
  );
  const deadline = $derived(deadlineOf(update));
  const secondsLeft = $derived(deadline === Infinity ? null : countdown(deadline, () => source.now()));

  async function send(order: Order): Promise<boolean> {
    if (sending || staging.playing) return false;
    sending = true;
    const shown = guardMove();
    // A key has no spot to guard, so the whole table waits out a second press.
    const secondPress = justTapped() || new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS));
    const taken = await source.send(order);
    await Promise.all([secondPress, staging.caughtUp()]);
    sending = false;
    shown();
    return taken;
  }

  const documentPath = (name: string) =>
    around.documentPath?.(name) ?? `tables/${room.table}/documents/${name}?language=${language}`;

  const table: Table = {
    get view() {
      return view;
    },
    get reference() {
      return around.loaded.reference;
    },
    get options() {
      return room.options;
    },
    get seat() {
      return update.seat;
    },
    get seats() {
      return seats;
    },
    get sharing() {
      return [...room.seats.keys()].filter(
        (seat) => seat !== update.seat && around.seatsHere?.includes(seat),
      );
    },
    get prompt() {
      return update.prompt;
    },
    get asides() {
      return update.asides;
    },
    get posts() {
      return room.posts;
    },
    get posting() {
      return update.posting.offers ?? {};
    },
    get result() {
      return update.result;
    },
    get log() {
      return log;
    },
    get busy() {
      return sending || staging.playing;
    },
    get secondsLeft() {
      return secondsLeft && secondsLeft();
    },
    get still() {
      return still();
    },
    get say() {
      return say;
    },
    get language() {
      return language;
    },
    lang: (text, field) => foreign(text, field, language),
    get rematch() {
      return around.rematch;
    },
    television: around.television,
    showRules: around.showRules,
    play: async (move: Move) => !!update.prompt && send({ type: 'move', prompt: update.prompt.id, move }),
    playAside: (move) => send({ type: 'aside', move }),
    post: (kind, move) => source.send({ type: 'post', kind, move }),
    stage: (handler) => staging.listen('before', (...heard) => handler(...localized(heard))),
    onEvents: (handler) => staging.listen('after', (...heard) => handler(...localized(heard))),
    stream: <Item>(name: string) => source.streams.read(name) as Item[],
    write(item, slot) {
      if (update.prompt?.stream) source.draw(update.prompt.stream, item, slot);
    },
    picture: (name) =>
      route(`games/${around.loaded.game}/${around.loaded.content}/pictures/${name}?language=${language}`),
    document: (name) => request(documentPath(name), { token: source.token }),
    documentLink: (name, download = false) =>
      documentLink(documentPath(name), download, room.locked, source.token),
    draft: (key, initial) => drafts.open(key, initial),
  };

  return { table, staging, undo: () => send({ type: 'undo' }) };
}
