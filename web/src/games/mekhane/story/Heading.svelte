<!-- The head of the story's page: how far the tale has come, and the way to the stage, the seats and the book. -->
<script lang="ts">
  import { Button, Sheet } from '../../../ui';
  import Gods from '../table/Gods.svelte';
  import Stage from '../table/Stage.svelte';
  import { titleOf, useMekhane } from '../view';
  import BookLinks from './BookLinks.svelte';
  import Tale from './Tale.svelte';

  const table = useMekhane();
  const { chapter, stage, phase } = $derived(table.view);
  const moment = $derived(phase === 'over' ? 'epilogue' : chapter ? 'chapter-of' : 'prologue');
  let stageOpen = $state(false);
  let seatsOpen = $state(false);
  let bookOpen = $state(false);
</script>

<header>
  <button class="plain" type="button" aria-label={table.say('ui-stage')} onclick={() => (stageOpen = true)}>
    <img src={table.picture(`locations-${stage.location}`)} alt="" />
    <img src={table.picture(`dangers-${stage.danger}`)} alt="" />
  </button>
  <div>
    <p class="eyebrow">{table.say(moment, { chapter })}</p>
    <h2>{titleOf(table)}</h2>
  </div>

  <span class="seats">
    <Button
      kind="quiet"
      size="small"
      icon="three-friends"
      label={table.say('ui-seats')}
      onclick={() => (seatsOpen = true)}
    />
  </span>
  <Button
    kind="quiet"
    size="small"
    icon="open-book"
    label={table.say('ui-book')}
    onclick={() => (bookOpen = true)}
  />
</header>

<Sheet title={table.say('ui-stage')} bind:open={stageOpen} paper><Stage /></Sheet>
<Sheet title={table.say('ui-seats')} bind:open={seatsOpen} paper><Gods listed /></Sheet>
<Sheet title={titleOf(table)} bind:open={bookOpen} paper wide>
  <Tale />
  {#snippet footer()}<BookLinks />{/snippet}
</Sheet>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    padding: 0.15rem 0.2rem 0.15rem 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  header :global(svg) {
    font-size: 1.15rem;
  }
  div {
    flex: 1;
    min-width: 0;
    padding-inline-start: 0.5rem;
  }
  button {
    display: flex;
    padding: 0.1rem;
  }
  img {
    height: 1.9rem;
    aspect-ratio: 5 / 8;
    border-radius: 0.15rem;
    rotate: -6deg;
  }
  img + img {
    margin-inline-start: -0.2rem;
    rotate: 6deg;
  }
  h2 {
    font-size: 0.8rem;
    line-height: 1.05;
  }
  /* With a phone's keyboard up, the story needs the room. */
  @container board (width < 34rem) and (max-height: 26rem) {
    header {
      display: none;
    }
  }
  @container board (min-width: 44rem) and (height > 26rem) {
    header {
      padding-block: 0.4rem;
    }
    img {
      height: 2.75rem;
    }
    h2 {
      font-size: 1.1rem;
    }
    .seats {
      display: none;
    }
  }
</style>
