import type { Say } from '../../ui';
import { moveText } from '../play/log/wording';
import type { Post, Room } from '../wire.gen';

export function postText({ kind, by, move, facts, reply }: Post, room: Room, say: Say): string {
  const name = room.people.find(({ id }) => id === by)?.name ?? '';
  const args = { ...move, ...facts, name, reply, move: moveText(move, { offers: [] }, say) };
  return say(reply ? `post-${kind}-replied` : `post-${kind}`, args);
}

/** The kinds that have a button of their own. A board offers the others. */
export function postable(offers: object | undefined, say: Say): string[] {
  return Object.keys(offers ?? {}).filter((kind) => say.has(`post-${kind}.action`));
}
