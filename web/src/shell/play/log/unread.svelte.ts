import { keep, kept } from '../../device';

/** How many chat messages of a table this device has not shown yet, across visits. */
export function unreadChat(table: string, sent: () => number, showing: () => boolean): () => number {
  let seen = $state(kept(table).chats ?? 0);

  $effect(() => {
    const count = sent();
    if (!showing() || count === seen) return;
    const mark = () => document.hidden || keep(table, { chats: (seen = count) });
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  });

  return () => Math.max(0, sent() - seen);
}
