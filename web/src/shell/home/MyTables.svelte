<!-- The tables that this device sits at, those that wait for it first, and its groups. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button } from '../../ui';
  import { alertPlayer } from '../attention';
  import { fetched } from '../net/fetched.svelte';
  import { useServer } from '../server.svelte';
  import { findTables, inOrder } from './mine';
  import MyGroups from './MyGroups.svelte';
  import TableRow from './TableRow.svelte';

  const FEW = 3;

  const server = useServer();
  const mine = fetched(findTables, 15_000);
  const tables = $derived(inOrder(mine.value ?? []));
  const due = $derived(tables.filter((table) => table.your_turn));
  let all = $state(false);
  let known: string[] | undefined;

  $effect(() => {
    document.title = due.length ? `● ${t('your-move')} · Blacktable` : 'Blacktable';
    if (!mine.value) return;
    const fresh = known && due.find(({ table }) => !known?.includes(table));
    if (fresh) alertPlayer(t('your-move'), server.title(fresh.game), fresh.table);
    known = due.map(({ table }) => table);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || mine.reload()} />

{#if tables.length}
  <section aria-labelledby="my-tables">
    <h2 id="my-tables" class="eyebrow">{t('my-tables')}</h2>
    <ul class="plain">
      {#each all ? tables : tables.slice(0, Math.max(FEW, due.length)) as table (table.table)}
        <li><TableRow {table} /></li>
      {/each}
    </ul>
    {#if !all && tables.length > Math.max(FEW, due.length)}
      <Button kind="quiet" size="small" onclick={() => (all = true)}>
        {t('show-all', { count: tables.length })}
      </Button>
    {/if}
  </section>
{/if}
<MyGroups />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.5rem;
    margin-top: 0.4rem;
  }
</style>
