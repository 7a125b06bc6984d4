<!-- The tables that this device sits at, those that wait for it first. -->
<script lang="ts">
  import { t } from '../../text';
  import { isolated } from '../../text/speaker';
  import { Button, Icon } from '../../ui';
  import { alertPlayer } from '../attention';
  import { keep, keptTables } from '../device';
  import { lookOf } from '../games';
  import { api } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import { useServer } from '../server.svelte';
  import type { MyTables, Summary } from '../wire.gen';

  const FEW = 3;

  const server = useServer();
  const mine = fetched(load, 15_000);
  const tables = $derived(mine.value ?? []);
  const due = $derived(tables.filter((table) => table.your_turn));
  let all = $state(false);
  let known: string[] | undefined;

  async function load(): Promise<Summary[]> {
    const held = Object.entries(keptTables())
      .flatMap(([table, { tokens, missing }]) => (missing ? [] : tokens.map((token) => ({ table, token }))))
      .slice(0, 100);
    if (!held.length) return [];
    const { tables } = await api<MyTables>('mine', { body: { tables: held } });
    held.forEach(({ table }, index) => tables[index] || keep(table, { missing: true }));
    const rank = (table: Summary) => (table.your_turn ? 0 : table.status === 'over' || table.next ? 2 : 1);
    return tables
      .filter((table) => table !== null)
      .sort((a, b) => rank(a) - rank(b) || b.changed - a.changed)
      .filter(({ table }, index, sorted) => sorted.findIndex((other) => other.table === table) === index);
  }

  function standing({ your_turn, won, status, next }: Summary): string {
    if (your_turn) return 'your-move';
    if (next && status !== 'over') return 'status-abandoned';
    return won ? 'status-won' : `status-${status}`;
  }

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
        <li>
          <a class="panel" href="t/{table.table}" style:--accent={lookOf(table.game).accent}>
            <Icon name={server.game(table.game)?.icon ?? 'meeple'} size="2rem" />
            <span class="what">
              <strong>{server.title(table.game)}</strong>
              <small class="muted">{table.table} · {table.names.map(isolated).join(', ')}</small>
            </span>
            <span class={['state', { due: table.your_turn }]}>
              {t(standing(table))}
            </span>
          </a>
        </li>
      {/each}
    </ul>
    {#if !all && tables.length > Math.max(FEW, due.length)}
      <Button kind="quiet" size="small" onclick={() => (all = true)}>
        {t('show-all', { count: tables.length })}
      </Button>
    {/if}
  </section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.5rem;
    margin-top: 0.4rem;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding-block: 0.5rem;
    text-decoration: none;
  }
  .what {
    display: grid;
    flex: 1;
    color: var(--text);
  }
  .what > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .state {
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 600;
  }
  .due {
    padding: 0.2rem 0.6rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
