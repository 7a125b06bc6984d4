// The guided game. The deal is a real one, so each lesson waits for the moment that it is about.
import { can, type Prompt } from '../../../ui/offers';
import type { ConspiratorView, Reference, View } from '../types.gen';

export interface Moment {
  view: View;
  reference: Reference;
  prompt: Prompt;
  me: ConspiratorView;
}

export interface Lesson {
  /** Its words are `ui-lesson-<id>`. */
  id: string;
  /** The control to point at. */
  pointer?: string;
  due: (moment: Moment) => unknown;
  /** The player has done it. A lesson without this is only read. */
  done?: (moment: Moment) => unknown;
}

const acting = ({ prompt }: Moment) => prompt.about === 'ask-act';
const alone = ({ view, me }: Moment) => view.team.every(({ seat }) => seat === me.seat);
const offered = (verb: string) => (moment: Moment) => acting(moment) && can(moment.prompt, verb);
const holds = (kind: string) => (moment: Moment) =>
  acting(moment) && moment.me.cards.some((card) => moment.reference.cards[card].kind === kind);

/** The first that is due and not yet learnt is shown. */
export const LESSONS: Lesson[] = [
  { id: 'goal', due: (moment) => acting(moment) && alone(moment) },
  { id: 'goal-together', due: (moment) => acting(moment) && !alone(moment) },
  {
    id: 'move',
    pointer: 'map',
    due: offered('move'),
    done: ({ me }) => me.space !== 'train-station',
  },
  {
    id: 'search',
    pointer: 'search',
    due: offered('search'),
    done: ({ view, me }) => view.tiles[me.space],
  },
  { id: 'procure', pointer: 'procure', due: offered('procure'), done: ({ me }) => me.items.length },
  {
    id: 'end',
    pointer: 'end',
    due: (moment) => acting(moment) && !moment.view.actions,
    done: ({ view }) => view.event,
  },
  { id: 'draw', pointer: 'draw', due: offered('draw'), done: ({ me }) => me.cards.length },
  { id: 'cards', pointer: 'hand', due: (moment) => acting(moment) && moment.me.cards.length },
  { id: 'conspire', pointer: 'conspire', due: offered('conspire'), done: ({ view }) => view.turn.conspired },
  { id: 'dissent', due: ({ prompt }) => prompt.about === 'ask-dissent' },
  { id: 'motivation', pointer: 'levels', due: (moment) => acting(moment) && moment.view.event },
  { id: 'support', pointer: 'status', due: (moment) => acting(moment) && moment.view.turn.number > 2 },
  { id: 'plot', pointer: 'hand', due: holds('plot') },
  { id: 'restricted', pointer: 'hand', due: holds('restricted') },
  { id: 'suspicion', pointer: 'levels', due: (moment) => acting(moment) && moment.me.suspicion > 1 },
  { id: 'extreme', pointer: 'levels', due: (moment) => acting(moment) && moment.me.suspicion > 2 },
  { id: 'deliver', pointer: 'deliver', due: offered('deliver') },
  {
    id: 'leader',
    due: (moment) => acting(moment) && Object.values(moment.view.leaders).includes(moment.me.space),
  },
  { id: 'share', pointer: 'share', due: offered('give') },
  { id: 'ability', pointer: 'ability', due: (moment) => acting(moment) && moment.me.able },
  { id: 'raid', pointer: 'status', due: (moment) => acting(moment) && moment.view.raid_chance },
  {
    id: 'prison',
    pointer: 'release',
    due: (moment) => acting(moment) && moment.view.team.some(({ space }) => space === 'prison'),
  },
  { id: 'strike', pointer: 'hand', due: offered('attempt') },
  { id: 'onward', due: (moment) => acting(moment) && moment.view.turn.number > 4 },
];
