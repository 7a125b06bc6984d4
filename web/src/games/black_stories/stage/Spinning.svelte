<!-- The wheel, between who spins it and what it has picked. -->
<script lang="ts">
  import { Icon, SeatMark, useTable } from '../../../ui';
  import { FIELD_ICONS } from '../icons';
  import type { View } from '../types.gen';
  import Wheel from '../wheel/Wheel.svelte';

  /** `beside` shows the wheel alone, to leave room for a solution. */
  let { beside }: { beside: boolean } = $props();

  const table = useTable<View>();
  const { view, say } = $derived(table);
  const round = $derived(Math.ceil(view.turn / view.purses.length));
  const picked = $derived(
    view.phase === 'spin' ? undefined : table.log.findLast(({ key }) => key === 'spun')?.args.kind,
  );
  /** What the last turn came to, which the knife no longer shows. */
  const outcome = $derived(
    table.log
      .slice(
        Math.max(
          0,
          table.log.findLastIndex(({ key }) => key === 'spun'),
        ),
      )
      .filter(({ key }) => ['bled', 'fined', 'took-pot', 'all-dead'].includes(key)),
  );

  let wheel: Wheel;
  export const land = (field: number) => wheel.land(field);
</script>

{#if !beside}
  <div class="side">
    <p class="eyebrow">{say('round', { round, rounds: view.options.rounds })}</p>
    <SeatMark seat={view.spinner} size="6rem" />
    <h2><bdi>{say.seat(view.spinner)}</bdi></h2>
  </div>
{/if}
<div class="disc" data-layered><Wheel bind:this={wheel} /></div>
{#if !beside}
  <div class="side">
    {#if picked}
      <Icon name={FIELD_ICONS[picked as keyof typeof FIELD_ICONS]} size="8rem" color="var(--accent)" />
      <h2>{say(`kind-${picked}`)}</h2>
    {:else}
      {#each outcome.slice(0, 3) as { n, key, args } (n)}<p>{say(key, args)}</p>{:else}
        <p>{say('wheel-aim')}</p>
      {/each}
    {/if}
  </div>
{/if}

<style>
  .side {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    min-width: 0;
    font: 1.8rem / 1.2 var(--font-prose);
    text-align: center;
  }
  .eyebrow {
    font-size: 1.4rem;
  }
  h2 {
    max-width: 100%;
    font-size: 2.4rem;
  }
  .disc {
    flex: 0 0 32rem;
    align-self: center;
  }
  .disc > :global(.wheel) {
    width: 100%;
  }
</style>
