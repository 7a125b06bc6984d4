<!-- Results by evening, each with its winner. -->
<script lang="ts">
  import { isolated } from '../../../text/speaker';
  import { Button, Icon } from '../../../ui';
  import { dateText } from '../../time';
  import { useGroup } from '../group.svelte';
  import { t } from '../text';
  import { withOlder } from './pages.svelte';
  import ResultRow from './ResultRow.svelte';

  const group = useGroup();
  const history = withOlder(group, () => group.page.history);
</script>

{#each history.pages as { evenings, results }, index (index)}
  {#each evenings as { at, tables, winners } (tables[0])}
    <div data-evening>
      <div class="row">
        <h3 class="eyebrow">{dateText(at)}</h3>
        {#if winners.length}
          <p><Icon name="laurel-crown" /> {t('evening-won', { names: t.list(winners.map(isolated)) })}</p>
        {/if}
      </div>
      <ul class="plain">
        {#each results.filter(({ table }) => tables.includes(table)) as result (result.table)}
          <ResultRow {result} />
        {/each}
      </ul>
    </div>
  {:else}
    <p class="muted">{t('no-results')}</p>
  {/each}
{/each}
{#if history.pages.at(-1)?.more}<Button size="small" onclick={history.loadMore}>{t('earlier')}</Button>{/if}

<style>
  .row {
    justify-content: space-between;
    gap: 0 0.5rem;
    margin-bottom: 0.3rem;
  }
  .row p {
    color: var(--gold);
    font-size: 0.92rem;
    font-weight: 600;
  }
</style>
