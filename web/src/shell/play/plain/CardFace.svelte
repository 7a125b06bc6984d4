<!-- One card, as wide as `--card`. Its corner tells it apart when the rest is covered. -->
<script lang="ts">
  import { Icon, useTable } from '../../../ui';
  import { cardWords, COLOURS, type Card } from './pieces';

  let { card, dim = false }: { card?: Card; dim?: boolean } = $props();

  const COURT: Record<string, string> = { J: 'chess-knight', Q: 'queen-crown', K: 'crown' };
  const SUITS = ['clubs', 'diamonds', 'spades', 'hearts'];

  const table = useTable();
  const colour = $derived(
    card?.colour ?? (card?.suit === 'diamonds' || card?.suit === 'hearts' ? 'red' : 'black'),
  );
</script>

{#if card?.id}
  {const { corner, title, text } = $derived(cardWords(card, table.say))}
  {const suit = $derived(SUITS.find((each) => each === card.suit))}
  {const sign = $derived(suit ?? card.icon)}
  {const picture = $derived(card.icon || (suit && (COURT[card.rank ?? ''] ?? suit)))}
  <span
    class={['card face', { dim, worded: title || text }]}
    style:color={COLOURS[colour === 'white' ? 'black' : colour]}
  >
    {#if title || text}
      <span class="heading figure">
        {#if corner}<b>{corner}</b>{/if}
        <span dir="auto" lang={table.lang(card, 'title')}>{title}</span>
      </span>
      {#if picture}<Icon name={picture} size={text ? '2.2em' : '3.4em'} />{/if}
      {#if text}<span class="text" dir="auto" lang={table.lang(card, 'text')}>{text}</span>{/if}
    {:else}
      {#each ['corner', 'corner opposite'] as place (place)}
        <span class="{place} figure">
          {corner}{#if sign}<Icon name={sign} size="0.8em" />{/if}
        </span>
      {/each}
      {#if picture}<Icon name={picture} size="1.65em" />{:else}<span class="large figure">{corner}</span>{/if}
    {/if}
  </span>
{:else}
  <span class="card back"></span>
{/if}

<style>
  .card {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.09);
    box-shadow:
      0 0 0 1px #0006,
      -0.1rem 0.1rem 0.3rem #0007;
    font-size: calc(var(--card) * 0.27);
    line-height: 1;
  }
  .face {
    background: linear-gradient(160deg, #fffaf0, #f0e6cf);
  }
  .dim {
    background: #c3bba9;
  }
  .back {
    border: calc(var(--card) * 0.05) solid #f0e6cf;
    background:
      repeating-linear-gradient(45deg, #f0e6cf40 0 1px, #0000 1px 0.3em),
      repeating-linear-gradient(-45deg, #f0e6cf40 0 1px, #0000 1px 0.3em) #7d1d19;
  }
  .corner {
    position: absolute;
    top: 0.2em;
    left: 0.1em;
    display: grid;
    gap: 0.08em;
    min-width: 1.1em;
    justify-items: center;
    letter-spacing: -0.06em;
  }
  .opposite {
    inset: auto 0.1em 0.2em auto;
    transform: rotate(180deg);
  }
  .large {
    font-size: 1.7em;
  }
  .worded {
    justify-content: space-evenly;
    gap: 0.25rem;
    width: max(var(--card) * 1.1, 6.2rem);
    height: 100%;
    min-height: calc(var(--card) * 1.4);
    padding: 0.35rem;
    border-top: 0.3rem solid;
    font-size: max(var(--card) * 0.13, 0.78rem);
    line-height: 1.15;
    text-align: center;
  }
  .worded > span {
    max-width: 100%;
    hyphens: auto;
  }
  .heading {
    font-size: 1.1em;
  }
  b {
    font-size: 1.3em;
  }
  .text {
    color: var(--ink);
  }
</style>
