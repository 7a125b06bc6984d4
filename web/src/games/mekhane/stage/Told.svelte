<!-- The latest telling: its Character and its card, large, and its words or who is saying them. -->
<script lang="ts">
  import { Icon, SeatMark } from '../../../ui';
  import { Fit } from '../../../ui/stage';
  import type { Telling } from '../types.gen';
  import { creditOf, headingOf, portraitOf, titleOf, useMekhane } from '../view';

  let { telling }: { telling: Telling } = $props();

  const table = useMekhane();
  const { view, say } = $derived(table);
  const { kind, card, character, text, unfinished, seat } = $derived(telling);
</script>

<div class={['told', kind, { unfinished, long: text.length > 900 }]} data-told={kind}>
  {#if character}
    <img class="character" src={portraitOf(table, character)} alt="" />
  {:else}
    <img src={table.picture(`locations-${view.stage.location}`)} alt="" />
    <img class="card" src={table.picture(`dangers-${view.stage.danger}`)} alt="" />
  {/if}
  {#if card}
    <img class="card" src={table.picture(`tales-${card}`)} alt={table.reference.tales[card].description} />
  {:else if character}
    <span class="shears"><Icon name="shears" size="11rem" /></span>
  {/if}
  <div class="words">
    <Fit most={2.5}>
      {#if kind === 'interjection'}<p class="mark">{say('credit-interjection')}</p>{/if}
      <h3>{character ? headingOf(table, telling) : titleOf(table)}</h3>
      {#if text}<p class="text" dir="auto" lang={table.lang(telling, 'text')}>{text}</p>{/if}
      <p class={['credit', { alone: !text }]}><SeatMark {seat} size="1.4em" /> {creditOf(table, telling)}</p>
    </Fit>
  </div>
</div>

<style>
  .told {
    display: flex;
    gap: 1rem;
    min-height: 0;
  }
  img {
    flex: none;
    align-self: center;
    width: 15rem;
    height: 24rem;
    border-radius: 0.7rem;
    box-shadow: 0 0.5rem 2rem #000;
    transform: rotate(-1.5deg);
  }
  .long img {
    width: 10rem;
    height: 16rem;
  }
  .card {
    animation: lay 600ms var(--ease);
    transform: rotate(2deg);
  }
  .shears {
    align-self: center;
    animation: lay 600ms var(--ease);
    color: var(--bad);
  }
  .death:not(.unfinished) .character {
    animation: die 2.5s;
    filter: grayscale(1) brightness(0.7);
  }
  .death {
    background: radial-gradient(closest-side at 20% 50%, #7d120eaa, #7d120e00);
  }
  .words {
    display: flex;
    flex: 1;
    min-width: 0;
    padding-inline-start: 1.5rem;
    animation: appear 600ms 250ms backwards;
  }
  h3 {
    color: var(--accent);
    font-size: 1.2em;
  }
  .death h3,
  .mark {
    color: var(--bad);
  }
  .death h3 {
    font-size: 1.5em;
  }
  .mark,
  .credit {
    font-size: max(1rem, 0.55em);
  }
  .mark {
    font-weight: 700;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .text {
    margin-top: 0.3em;
    font: 1em / 1.15 var(--font-prose);
    white-space: pre-line;
  }
  .credit {
    margin-top: 0.7em;
    color: var(--muted);
  }
  .alone {
    font-size: 0.8em;
  }
  @keyframes lay {
    from {
      opacity: 0;
      transform: translate(14rem, -4rem) rotate(25deg) scale(1.2);
    }
  }
  @keyframes die {
    from {
      filter: none;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
