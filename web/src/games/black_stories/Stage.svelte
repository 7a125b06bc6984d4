<!-- Black Stories on the shared screen: the wheel, the riddle and its answers, the solution, or Black 13. -->
<script lang="ts">
  import { Coin, pause, type Table } from '../../ui';
  import { Podium } from '../../ui/stage';
  import { isUnranked } from './look';
  import { Scenes } from './scenes.svelte';
  import Answers from './stage/Answers.svelte';
  import Hands from './stage/Hands.svelte';
  import Purses from './stage/Purses.svelte';
  import Reveal from './stage/Reveal.svelte';
  import RiddleCard from './stage/RiddleCard.svelte';
  import Spinning from './stage/Spinning.svelte';
  import Theatre from './puppet/Theatre.svelte';
  import Sketch from './sketch/Sketch.svelte';
  import type { View } from './types.gen';

  let { table, ended }: { table: Table<View>; ended: boolean } = $props();

  let spinning = $state<Spinning>();
  // svelte-ignore state_referenced_locally (a stage is mounted afresh for each table)
  const scenes = new Scenes(table, (field) => spinning?.land(field), innerHeight / 18);

  // A bot may spin at once, but the next scene waits until the solution has been told.
  let told: Promise<void> | undefined;
  // svelte-ignore state_referenced_locally
  table.onEvents((events) => {
    if (events.some(({ key }) => key === 'solution')) told = pause(11_000);
    return told;
  });
  // svelte-ignore state_referenced_locally
  table.stage((_, next) => (next.solution ? undefined : told));

  const { view, say } = $derived(table);
  const { case: story, front, solution } = $derived(view);
  const ranked = $derived(!isUnranked(view));
  const scene = $derived(ended && ranked ? 'podium' : scenes.current);
  /** The last story's solution stays beside the wheel until it is spun, and beside the final scores. */
  const revealed = $derived(!!solution && scene !== 'thirteen');
</script>

<div class="stories" data-scene={scene} data-phase={view.phase}>
  <div class={['scene', scene, { revealed }]}>
    {#if revealed && story && front && solution}
      {#key story.serial}<Reveal {story} {front} {solution} />{/key}
    {/if}
    {#if scene === 'podium'}
      <Podium crown="crowned-skull">{#snippet score(amount)}<Coin kind="chip" {amount} />{/snippet}</Podium>
    {:else if scene === 'thirteen' && view.bet}
      <Hands bet={view.bet} />
    {:else if scene === 'wheel'}
      <Spinning bind:this={spinning} beside={revealed} />
    {:else if story && front && !solution}
      {#key story.serial}
        {#if story.kind === 'question'}
          <RiddleCard {story} {front} alone={!story.questions.length && !story.hints.length} />
          <Answers {story} />
        {:else}
          <div class="performance">
            {#if story.kind === 'sketch'}<Sketch {story} />{:else}<Theatre {story} />{/if}
          </div>
          <div class="beside">
            <RiddleCard {story} {front} alone={false} />
            <Answers {story} brief />
          </div>
        {/if}
      {/key}
    {/if}
  </div>
  {#if ranked && scene !== 'thirteen' && scene !== 'podium'}
    <Purses />
  {:else if ended && view.solved + view.given_up}
    <p class="tally muted">{say('tally', { solved: view.solved, played: view.solved + view.given_up })}</p>
  {/if}
</div>

<style>
  .stories,
  .beside {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    min-width: 0;
    min-height: 0;
  }
  .scene {
    display: flex;
    flex: 1;
    gap: 1.5rem;
    min-height: 0;
  }
  .podium > :global(ol) {
    flex: 1.3 1 0;
    min-width: 0;
  }
  .beside {
    flex: 1;
  }
  .performance {
    --stage: 100%;
    display: grid;
    flex: 0 0 42rem;
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
  }
  .performance :global(.boards) {
    width: 100%;
  }
  /* Pictograms take a row under the puppet. */
  .performance :global(.boards:not(:last-child)) {
    width: 36rem;
  }
  .performance :global(.person) {
    flex-direction: column;
    gap: 2rem;
    padding: 4rem;
    font: 600 2.6rem / 1.2 var(--font-display);
    text-align: center;
  }
  .performance :global(.person svg) {
    transform: scale(2);
  }
  .performance :global(p.over) {
    font-size: 2.2rem;
  }
  .tally {
    font-size: 1.3rem;
    text-align: center;
  }
</style>
