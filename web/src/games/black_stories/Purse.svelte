<script lang="ts">
  import { Coin, Icon, SeatBadge, useTable } from '../../ui';
  import type { View } from './types.gen';

  let { seat }: { seat: number } = $props();

  const table = useTable<View>();
  const { chips, debt } = $derived(table.view.purses[seat]);
  const genius = $derived(table.result?.winners.includes(seat));
</script>

<div class="purse" data-purse={seat}>
  <SeatBadge {seat} />
  <span class="means">
    <Coin kind="chip" amount={chips} label={table.say('chips', { chips })} />
    {#if debt}
      <span
        class="dog figure"
        role="img"
        aria-label={table.say('dog', { debt })}
        title={table.say('dog', { debt })}
      >
        <Icon name="sitting-dog" size="1.5em" />−{debt}
      </span>
    {/if}
    {#if genius}<Icon name="crowned-skull" label={table.say('dark-genius')} />{/if}
  </span>
</div>

<style>
  .purse {
    display: flex;
    min-width: 0;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3rem;
    color: var(--muted);
    font-size: 0.9rem;
  }
  /* The name gets a line to itself, and what is said of the seat joins the chips on the next. */
  .purse > :global([data-seat]) {
    display: contents;
  }
  .purse > :global([data-seat] > :first-child) {
    flex: 1 1 100%;
    max-width: none;
  }
  .means {
    margin-inline-start: auto;
    color: var(--text);
  }
  .means,
  .dog {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
  }
  .dog {
    gap: 0.1em;
    padding: 0 0.35em 0 0.2em;
    border-radius: 1em;
    animation: beg 700ms var(--ease);
    background: var(--warn);
    color: var(--ink);
  }
  @keyframes beg {
    from {
      rotate: -25deg;
      scale: 2.2;
    }
  }
  @container board (min-width: 44rem) and (min-height: 24.01rem) {
    .purse {
      font-size: 1.05rem;
    }
  }
</style>
