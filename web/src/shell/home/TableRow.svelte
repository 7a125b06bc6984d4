<!-- A table in a list: whom it waits for and since when, or who won. -->
<script lang="ts">
  import { isolated } from '../../text/speaker';
  import { Glyph, Icon } from '../../ui';
  import { kept } from '../device';
  import { lookOf } from '../games';
  import { t } from '../group/text';
  import { useServer } from '../server.svelte';
  import { dayAndTime } from '../time';
  import type { Summary } from '../wire.gen';

  let { table, now }: { table: Summary; now?: number } = $props();

  const server = useServer();
  const unread = $derived(table.joined ? table.chats - (kept(table.table).chats ?? 0) : 0);
  const names = (all: string[]) => t.list(all.map(isolated));

  const state = $derived.by(() => {
    const { your_turn, won, status, next, joined } = table;
    if (your_turn) return 'your-move';
    if (next && status !== 'over') return 'status-abandoned';
    if (!joined && status === 'lobby') return 'row-join';
    return won ? 'status-won' : `status-${status}`;
  });

  const detail = $derived.by(() => {
    const { your_turn, awaited, since, deadline, winners, status, changed } = table;
    if (status === 'over') {
      const outcome = winners.length ? t('row-won', { names: names(winners) }) : t('row-lost');
      return `${outcome} · ${dayAndTime(changed, now)}`;
    }
    if (your_turn && deadline) return t('row-until', { time: dayAndTime(deadline, now) });
    if (!since) return '';
    return t(your_turn ? 'row-since' : 'row-waits', { names: names(awaited), time: dayAndTime(since, now) });
  });
</script>

<a class="panel" href="t/{table.table}" style:--accent={lookOf(table.game).accent}>
  <Icon name={server.game(table.game)?.icon ?? 'meeple'} size="2rem" />
  <span class="what">
    <span class="top">
      <strong>{server.title(table.game)}</strong>
      <span class={['state', { due: state === 'your-move' || state === 'row-join' }]}>{t(state)}</span>
    </span>
    <small class="names muted">{table.table} · {table.names.map(isolated).join(', ')}</small>
    {#if detail}<small>{detail}</small>{/if}
    {#if unread > 0}<small class="unread"><Glyph name="chat" /> {t('unread', { count: unread })}</small>{/if}
  </span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    height: 100%;
    padding-block: 0.5rem;
    text-decoration: none;
  }
  .what {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    color: var(--text);
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  strong,
  .names {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .state {
    flex: none;
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 600;
  }
  .due {
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
  }
  .unread {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    color: var(--accent);
    font-weight: 600;
  }
</style>
