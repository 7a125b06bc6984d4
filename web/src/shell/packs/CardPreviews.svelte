<!-- A pack's cards, with their secret side covered. -->
<script lang="ts">
  import { Button, HoldToRead, useTable } from '../../ui';
  import { plainWords } from '../../ui/naming';
  import type { Preview } from '../wire.gen';
  import { t } from './text';

  let { preview }: { preview: Preview } = $props();

  const PAGE = 24;
  const table = useTable();
  const nameOf = (column: string) =>
    table.say.has(`pack-${column}`) ? table.say(`pack-${column}`) : plainWords(column);
  let shown = $state(PAGE);
</script>

<ul class={['plain', { wide: preview.secret || preview.cards[0]?.rules?.length }]}>
  {#each preview.cards.slice(0, shown) as card, index (index)}
    <li class="paper">
      {#if card.picture}<img src={card.picture} alt="" />{/if}
      <h3 dir="auto">{card.heading}</h3>
      {#each card.front as text, place (place)}<p class="prose" dir="auto">{text}</p>{/each}
      {#if card.rules?.length}
        <p>{card.rules.map(({ key, args }) => table.say(key, args)).join('\n')}</p>
      {/if}
      {#each Object.entries(card.back) as [column, text] (column)}
        <HoldToRead label={nameOf(column)}><p class="prose" dir="auto">{text}</p></HoldToRead>
      {/each}
    </li>
  {/each}
</ul>
{#if preview.cards.length > shown}<Button onclick={() => (shown += 4 * PAGE)}>{t('pack-more')}</Button>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8rem), 1fr));
    gap: 0.6rem;
  }
  .wide {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
  }
  li {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.4rem;
    padding: 0.7rem;
  }
  h3 {
    font-size: 1.05rem;
  }
  p {
    flex: 1;
    white-space: pre-line;
  }
  img {
    width: 100%;
    aspect-ratio: 4 / 5;
    border-radius: 0.3rem;
    object-fit: cover;
  }
</style>
