<script lang="ts">
  import type { Table } from '../../ui';
  import Loan from './Loan.svelte';
  import { isUnranked } from './look';
  import Purse from './Purse.svelte';
  import { Scenes } from './scenes.svelte';
  import Story from './story/Story.svelte';
  import Thirteen from './thirteen/Thirteen.svelte';
  import type { View } from './types.gen';
  import Spin from './wheel/Spin.svelte';

  let { table }: { table: Table<View> } = $props();

  let board: HTMLElement;
  let spin = $state<Spin>();

  // svelte-ignore state_referenced_locally (a board is mounted afresh for each table)
  const scenes = new Scenes(table, (field) => spin?.land(field));
  const view = $derived(table.view);
  const scene = $derived(scenes.current);

  // A new scene starts at its top.
  const moment = $derived(`${scene} ${view.case?.serial} ${view.case?.turned}`);
  $effect(() => {
    void moment;
    board.closest('section')?.scrollTo({ top: 0 });
  });
</script>

<div class="stories" bind:this={board} data-scene={scene} data-phase={view.phase}>
  {#if scene !== 'thirteen' && !isUnranked(view)}
    <ul
      class={[
        'purses plain',
        { aside: view.phase === 'guessing', pairs: [2, 4].includes(view.purses.length) },
      ]}
      aria-label={table.say('purses')}
    >
      {#each view.purses.keys() as seat (seat)}
        <li class={{ active: seat === view.spinner && !table.result }}><Purse {seat} /></li>
      {/each}
    </ul>
  {/if}

  {#if scene === 'thirteen' && view.bet && view.stack}
    <Thirteen bet={view.bet} stack={view.stack} />
  {:else if scene === 'story' && view.case && view.front}
    {#key view.case.serial}<Story story={view.case} front={view.front} />{/key}
  {:else}
    <Spin bind:this={spin} />
  {/if}
  {#if view.loan?.seat === table.seat}<Loan />{/if}
</div>

<style>
  .stories {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.6rem;
  }
  .purses {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.4rem, 1fr));
    gap: 0.35rem;
  }
  li {
    min-width: 0;
    padding: 0.25rem 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: #0c0a0a8c;
  }
  @container board (max-width: 33.99rem) {
    .pairs {
      grid-template-columns: 1fr 1fr;
    }
  }
  /* On a phone, the answers need the purses' room. */
  @container board (max-width: 43.99rem) or (max-height: 24rem) {
    .aside {
      display: none;
    }
  }
  @container board (max-height: 24rem) {
    .purses {
      order: 1;
    }
  }
  .active {
    border-color: var(--accent);
    box-shadow: inset 0 -3px var(--accent);
  }
</style>
