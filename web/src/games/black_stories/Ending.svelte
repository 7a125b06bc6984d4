<script lang="ts">
  import { Button, Icon, type Table } from '../../ui';
  import { isUnranked } from './look';
  import Solution from './story/Solution.svelte';
  import type { View } from './types.gen';
  import Spatter from './wheel/Spatter.svelte';

  let { table }: { table: Table<View> } = $props();

  const view = $derived(table.view);
  const played = $derived(view.solved + view.given_up);
</script>

<div class="ending stack">
  {#if table.result && !isUnranked(view)}
    {const { winners, scores } = $derived(table.result)}
    <h3>{table.say('genius', { seats: winners, count: winners.length, chips: Math.max(...scores) })}</h3>
    <svg class={{ small: view.solution }} viewBox="-60 -56 120 112" aria-hidden="true">
      <Spatter x={0} y={0} size={30} seed={3} />
      <Icon name="crowned-skull" x={-32} y={-32} size={64} />
    </svg>
    {#if played}<p class="muted">{table.say('tally', { solved: view.solved, played })}</p>{/if}
  {/if}
  {#if view.case && view.front && view.solution}
    <Solution story={view.case} front={view.front} solution={view.solution} />
  {/if}
  {#if view.purses.length === 1}
    <p class="muted">
      {#if played > 1}
        {table.say('tally', { solved: view.solved, played })}.
      {:else if view.case}
        {table.say('asked-tally', { count: view.case.questions.length, hints: view.case.hints.length })}
      {/if}
      {table.say('cracked', { count: view.cracked })}
    </p>
    {#if table.rematch}
      <div class="row" role="group" aria-label={table.say('next-riddle')}>
        <strong>{table.say('next-riddle')}</strong>
        {#each ['easy', 'medium', 'hard'] as difficulty (difficulty)}
          <Button onclick={() => table.rematch?.({ ...table.options, difficulty })}>
            {table.say(`option-difficulty.${difficulty}`)}
          </Button>
        {/each}
      </div>
    {/if}
  {:else if isUnranked(view)}
    <p>{table.say('acted-tally', { count: played + view.acted })}</p>
  {/if}
  {#if view.acted}<p class="muted">{table.say('acted-note')}</p>{/if}
</div>

<style>
  .ending {
    gap: 0.5rem;
    text-align: center;
  }
  svg {
    height: min(14rem, 45vw);
  }
  .small {
    height: 5rem;
  }
  h3 {
    font-size: 1.3rem;
  }
  .row {
    justify-content: center;
  }
  strong {
    flex-basis: 100%;
  }
</style>
