<!-- The wheel, beside whatever the last turn left on the table. -->
<script lang="ts">
  import { Button, Icon, Stepper, can, fieldOf, useTable } from '../../../ui';
  import { FIELD_ICONS } from '../icons';
  import Solution from '../story/Solution.svelte';
  import type { View } from '../types.gen';
  import Wheel from './Wheel.svelte';

  const table = useTable<View>();
  const view = $derived(table.view);
  const owed = $derived(fieldOf(table.prompt, 'repay', 'chips', 'range'));
  const round = $derived(Math.ceil(view.turn / view.purses.length));

  let wheel: Wheel;
  let frame: HTMLElement;
  let repaying = $state(Infinity);

  export function land(field: number) {
    frame.scrollIntoView({ block: 'center', behavior: table.still ? 'auto' : 'smooth' });
    return wheel.land(field);
  }
</script>

<div class={['spin', { after: view.solution }]}>
  {#if view.case && view.front && view.solution}
    <div class="last"><Solution story={view.case} front={view.front} solution={view.solution} /></div>
  {/if}
  <div class="frame" bind:this={frame}><Wheel bind:this={wheel} /></div>
  <div class="notes">
    <h2 class="eyebrow">{table.say('round', { round, rounds: view.options.rounds })}</h2>
    <ul class="legend plain" aria-hidden="true">
      {#each new Set(view.options.wheel.map(({ kind }) => kind)) as kind (kind)}
        <li><Icon name={FIELD_ICONS[kind]} /> {table.say(`wheel-${kind}`)}</li>
      {/each}
    </ul>
    {#if view.turn === 1 && view.phase === 'spin'}<p class="muted">{table.say('wheel-aim')}</p>{/if}
    {#if view.bet?.won}
      <p class="muted">
        {#each view.bet.won as chips, seat (seat)}
          {#if chips}<span>{table.say('took-pot', { seat, chips, total: view.totals[seat] })}</span>{/if}
        {/each}
        {#if !view.bet.won.some(Boolean)}{table.say('all-dead', { chips: view.bet.pot })}{/if}
      </p>
    {/if}
  </div>

  {#if can(table.prompt, 'spin')}
    <div class="dock row">
      {#if owed}
        {const chips = $derived(Math.min(repaying, owed.max))}
        <div class="row">
          <Stepper
            label={table.say('chips-to-repay')}
            min={owed.min}
            max={owed.max}
            bind:value={() => chips, (amount) => (repaying = amount)}
          />
          <Button move={{ verb: 'repay', chips }} icon="sitting-dog">{table.say('verb-repay')}</Button>
        </div>
      {/if}
      <Button
        kind="primary"
        icon="dripping-knife"
        data-verb="spin"
        disabled={table.busy}
        onclick={() => wheel.spin()}
      >
        {table.say('verb-spin')}
      </Button>
      {#if !owed}<small class="muted">{table.say('or-flick')}</small>{/if}
    </div>
  {/if}
</div>

<style>
  .spin {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.5rem;
  }
  .frame {
    margin-top: auto;
  }
  .notes {
    display: grid;
    gap: 0.3rem;
    margin-bottom: auto;
    text-align: center;
  }
  .legend {
    display: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1rem 0.9rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  span {
    display: block;
  }
  .dock {
    justify-content: center;
    margin-top: 0;
    column-gap: 1rem;
  }
  @container board (min-width: 34rem) {
    .after {
      display: grid;
      grid-template: 'last frame' 1fr 'last notes' auto 'dock dock' auto / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 1.5rem;
    }
    .last {
      align-self: center;
      grid-area: last;
    }
    .frame {
      grid-area: frame;
    }
    .notes {
      grid-area: notes;
    }
    .dock {
      grid-area: dock;
    }
  }
  @container board (min-width: 34rem) and (max-height: 31.5rem) {
    .spin {
      display: grid;
      grid-template: 'frame last' auto 'frame notes' 1fr 'frame dock' auto / auto minmax(0, 1fr);
      gap: 0.3rem 1rem;
    }
    .frame {
      position: sticky;
      top: 0;
      align-self: start;
      margin: 0;
    }
    .legend {
      display: flex;
    }
  }
</style>
