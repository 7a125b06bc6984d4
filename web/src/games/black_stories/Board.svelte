<script lang="ts">
  import { tick } from 'svelte';
  import { flyBetween, pause, shake, sound, type GameEvent, type Table } from '../../ui';
  import Loan from './Loan.svelte';
  import { isUnranked } from './look';
  import Purse from './Purse.svelte';
  import Story from './story/Story.svelte';
  import Thirteen from './thirteen/Thirteen.svelte';
  import type { View } from './types.gen';
  import Spin from './wheel/Spin.svelte';

  let { table }: { table: Table<View> } = $props();

  const SHOWDOWN = 2800;
  const view = $derived(table.view);
  let showdown = $state(false);
  const scene = $derived.by(() => {
    if (view.bet && (showdown || view.phase !== 'spin')) return 'thirteen';
    return view.case && view.phase !== 'spin' ? 'story' : 'wheel';
  });

  let board: HTMLElement;
  let spin = $state<Spin>();
  let shown: Promise<unknown> = Promise.resolve();

  const at = (selector: string) => board.querySelector(selector);
  const purse = (seat: number) => at(`[data-purse="${seat}"]`);

  function fly({ key, args }: GameEvent) {
    const chips = { piece: 'token', colour: '#e0483d', size: 28, count: args.chips ?? 1 };
    const middle = at('[data-middle]');
    if (['bled', 'paid', 'took-pot', 'borrowed'].includes(key)) flyBetween(middle, purse(args.seat), chips);
    else if (['fined', 'repaid', 'drew'].includes(key)) flyBetween(purse(args.seat), middle, chips);
    else return;
    sound('coin');
  }

  // svelte-ignore state_referenced_locally (a board is mounted afresh for each table)
  table.stage(async (events, next) => {
    await shown;
    await tick();
    for (const { key, args } of events)
      if (key === 'spun' || key === 'spun-red') await spin?.land(args.field);
    showdown =
      !table.still && !!next.bet && events.some(({ key }) => key === 'took-pot' || key === 'all-dead');
  });

  // svelte-ignore state_referenced_locally
  table.onEvents((events) => {
    for (const event of events) {
      fly(event);
      if (event.key === 'died') shake(at(`[data-hand="${event.args.seat}"]`));
      if (event.key === 'died' || event.key === 'gave-up') sound('doom');
      if (event.key === 'solved' || event.key === 'had-it') sound('win');
    }
    // The hand stays in sight for a moment, even if a bot has spun again by then.
    if (showdown) shown = pause(SHOWDOWN).then(() => (showdown = false));
    return shown;
  });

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
