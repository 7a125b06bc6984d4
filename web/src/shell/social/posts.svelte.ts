import { lookOf } from '../games';
import type { Post, Room, Update } from '../wire.gen';
import './pointed.css';

/** The bets that have come off, the earliest first. */
export function winners(room: Room): Post[] {
  return room.posts.filter(({ reply }) => reply === 'won');
}

export function pointing(room: Room): Post[] {
  return room.posts.filter(({ move }) => move.verb === 'point');
}

/** Rings whatever is pointed at, wherever the board draws it. Call it while a component starts. */
export function markPointed(current: () => Update): void {
  $effect(() => {
    const { room } = current();
    const selectors = pointing(room).flatMap(({ move }) => lookOf(room.game).pointAt?.(`${move.what}`) ?? []);
    if (!selectors.length) return;
    const mark = () =>
      document.querySelectorAll(selectors.join()).forEach((each) => each.setAttribute('data-pointed', ''));
    // A board draws a tab's contents only when it is opened.
    const drawing = new MutationObserver(mark);
    drawing.observe(document.body, { childList: true, subtree: true });
    mark();
    return () => {
      drawing.disconnect();
      document.querySelectorAll('[data-pointed]').forEach((each) => each.removeAttribute('data-pointed'));
    };
  });
}
