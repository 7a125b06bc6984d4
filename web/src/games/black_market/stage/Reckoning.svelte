<!-- What each seat sold and bought in the turn that has just closed. -->
<script lang="ts">
  import { Icon, SeatBadge, useTable, type GameEvent } from '../../../ui';
  import { Fit, t } from '../../../ui/stage';
  import { lookOf } from '../goods';
  import type { View } from '../types.gen';
  import { account, signed } from './accounts';

  let { turn, events }: { turn: number; events: GameEvent[] } = $props();

  const table = useTable<View>();
  const rows = $derived(
    table.seats.map((_, seat) => ({ seat, ...account(events, seat) })).sort((a, b) => b.gain - a.gain),
  );
</script>

{#snippet deals(all: GameEvent['args'][])}
  <td>
    {#each all as { good, quantity, price } (good)}
      {const look = $derived(lookOf(table, good))}
      <span class="deal">
        <Icon name={look.icon} color={look.onTable} size="1.5em" label={look.title} />
        {t('market-deal', { quantity, price })}
      </span>
    {:else}<span class="muted">–</span>{/each}
  </td>
{/snippet}

<Fit most={2}>
  <table data-reckoning>
    <caption><h2>{t('market-reckoning', { turn })}</h2></caption>
    <thead>
      <tr class="eyebrow">
        <td></td>
        <th>{t('market-sold')}</th>
        <th>{t('market-bought')}</th>
        <th class="gain">{table.say('column-coins')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { seat, sold, bought, gain }, place (seat)}
        <tr style:animation-delay="{place * 150}ms">
          <th scope="row"><SeatBadge {seat} bare /></th>
          {@render deals(sold)}
          {@render deals(bought)}
          <td class={['gain figure', { up: gain > 0, down: gain < 0 }]}>{gain ? signed(gain) : 0}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Fit>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  h2 {
    margin-bottom: 0.5em;
    color: var(--accent);
    font-size: 1.6em;
  }
  th {
    padding-inline-end: 1rem;
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--line);
    animation: enter 400ms var(--ease) backwards;
  }
  .deal {
    display: inline-block;
    margin-inline-end: 0.8em;
  }
  .gain {
    width: 7rem;
    padding: 0.15em 0;
    text-align: end;
  }
  .figure {
    font-size: 1.35em;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
  @keyframes enter {
    from {
      opacity: 0;
    }
  }
</style>
