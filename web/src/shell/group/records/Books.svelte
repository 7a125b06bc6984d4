<!-- The books that a group's games of one kind have written. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button } from '../../../ui';
  import { api } from '../../net/api';
  import { fetched } from '../../net/fetched.svelte';
  import { dateText } from '../../time';
  import type { GameInfo, Results } from '../../wire.gen';
  import { useGroup } from '../group.svelte';
  import { t } from '../text';
  import { withOlder } from './pages.svelte';
  import ResultRow from './ResultRow.svelte';

  let { game }: { game: GameInfo } = $props();

  const id = untrack(() => game.id);
  const group = useGroup();
  const newest = fetched(() => api<Results>(`${group.scope}/results?game=${id}`, { token: group.token }));
  const shelf = withOlder(group, () => newest.value, id);
  const books = $derived(shelf.pages.flatMap(({ results }) => results));
</script>

<h3 class="eyebrow">{t('shelf-books', { game: game.title })}</h3>
{#if books.length}
  <ul class="plain">
    {#each books as result (result.table)}<ResultRow {result} title={dateText(result.at)} />{/each}
  </ul>
{:else if newest.value}
  <p class="muted">{t('shelf-books.none')}</p>
{/if}
{#if shelf.pages.at(-1)?.more}<Button size="small" onclick={shelf.loadMore}>{t('earlier')}</Button>{/if}
