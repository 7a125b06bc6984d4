import { api } from '../../net/api';
import { complain } from '../../toast.svelte';
import type { Results } from '../../wire.gen';
import type { Group } from '../group.svelte';

/** A group's newest results, followed by the older ones that the reader has asked for. */
export function withOlder(group: Group, newest: () => Results | undefined, game?: string) {
  let older = $state.raw<{ after: string | undefined; pages: Results[] }>();
  // A new result shifts the first page, and would leave a gap before the second.
  const last = $derived(newest()?.results.at(-1)?.table);
  const asked = $derived(older && older.after === last ? older.pages : []);
  const pages = $derived([newest() ?? { results: [], evenings: [], more: false }, ...asked]);

  async function loadMore() {
    const query = `before=${pages.at(-1)?.results.at(-1)?.at}${game ? `&game=${game}` : ''}`;
    const [after, before] = [last, asked];
    await api<Results>(`${group.scope}/results?${query}`, { token: group.token }).then(
      (page) => (older = { after, pages: [...before, page] }),
      complain,
    );
  }

  return {
    get pages() {
      return pages;
    },
    loadMore,
  };
}
