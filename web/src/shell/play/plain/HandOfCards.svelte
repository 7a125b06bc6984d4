<!-- Cards in a fan, in as many rows as leave each a strip to tap. Cards with words on them lie side by side. -->
<script lang="ts">
  import { useTable } from '../../../ui';
  import CardFace from './CardFace.svelte';
  import { cardWords, type Card, type Hand } from './pieces';
  import { useSelection } from './selection.svelte';
  import Tap from './Tap.svelte';
  import { t } from './text';

  let { hand }: { hand: Hand } = $props();

  const MOST_BACKS = 8;
  /** A larger hand gets smaller cards. */
  const MANY = 8;

  const table = useTable();
  const selection = useSelection();
  const cards = $derived(hand.cards ?? []);
  const words = (card: Card) => cardWords(card, table.say);
  const spread = $derived(cards.map(words).some(({ title, text }) => title || text));
  const choosing = $derived(cards.some(selection.canTap));

  let width = $state(0);
  let cardWidth = $state(0);
  const rows = $derived.by(() => {
    // A card's corner takes under half of its width, and the fan's ends lean outwards.
    const fitting = spread || !cardWidth ? Infinity : Math.floor((width / cardWidth - 1.2) / 0.42) + 1;
    const count = Math.ceil(cards.length / Math.max(2, fitting)) || 1;
    const each = Math.ceil(cards.length / count);
    return Array.from({ length: count }, (_, row) => cards.slice(row * each, (row + 1) * each));
  });

  function lean(index: number, { length }: Card[]): string | undefined {
    if (spread) return;
    const along = length > 1 ? (2 * index) / (length - 1) - 1 : 0;
    const degrees = Math.min(7, 1.5 * (length - 1));
    return `translateY(${(along ** 2 * degrees) / 14}rem) rotate(${along * degrees}deg)`;
  }
</script>

{#if cards.length}
  <div class={['hand', { spread, many: cards.length > MANY }]} bind:clientWidth={width}>
    <span class="ruler" bind:clientWidth={cardWidth}></span>
    {#each rows as row, number (number)}
      <ul class="plain">
        {#each row as card, index (index)}
          {const { name, text } = $derived(words(card))}
          <li style:transform={lean(index, row)}>
            <Tap
              piece={card}
              label={[name || t('face-down'), text].filter(Boolean).join('. ')}
              always={table.seat !== null}
            >
              <CardFace {card} dim={choosing && !selection.canTap(card)} />
            </Tap>
          </li>
        {/each}
      </ul>
    {/each}
  </div>
{/if}
{#if hand.hidden || !cards.length}
  {const count = $derived(hand.hidden ?? 0)}
  <span class="backs figure" role="img" aria-label={t('cards-counted', { count })}>
    {#each { length: Math.min(count, MOST_BACKS) }, index}
      <span style:transform="rotate({(index - Math.min(count, MOST_BACKS) / 2) * 4}deg)"><CardFace /></span>
    {/each}
    <b>{count}</b>
  </span>
{/if}

<style>
  .hand {
    position: relative;
    width: 100%;
    padding: 1.1rem 0 0.7rem;
  }
  .many {
    --card: var(--crowded-card);
  }
  .ruler {
    position: absolute;
    width: var(--card);
  }
  ul {
    display: flex;
    justify-content: center;
    height: calc(var(--card) * 0.88);
    padding-inline: calc(var(--card) * 0.1);
  }
  ul:last-child {
    height: calc(var(--card) * 1.4);
  }
  li {
    position: relative;
    flex: 0 1 calc(var(--card) * 0.68);
    min-width: 0;
  }
  li:last-child {
    flex: 0 0 var(--card);
  }
  .spread ul {
    flex-wrap: wrap;
    gap: 0.75rem 0.5rem;
    height: auto;
    padding: 0;
  }
  .spread li {
    flex: none;
  }
  .backs {
    --card: var(--small-card);
    display: inline-flex;
    align-items: center;
    min-height: calc(var(--card) * 1.4);
  }
  .backs > span {
    width: calc(var(--card) * 0.26);
  }
  .backs b:not(:first-child) {
    margin-left: calc(var(--card) * 1.05);
  }
</style>
