<script lang="ts">
  import { useMekhane } from '../view';
  import type { Choice } from './choice.svelte';
  import Tile from './Tile.svelte';

  let { choice }: { choice: Choice } = $props();

  const table = useMekhane();
  const { hand } = $derived(table.view);
</script>

<ul
  class="plain hand"
  aria-label={table.say('your-hand')}
  data-main={(choice.asked && !choice.card) || undefined}
>
  {#each hand as card (card)}
    {const { name, description } = $derived(table.reference.tales[card])}
    <li title={description} lang={table.lang(table.reference.tales[card], 'name')}>
      <Tile
        src={table.picture(`tales-${card}`)}
        {name}
        label="{name}. {description}"
        lit={choice.asked && !choice.card}
        selected={choice.card === card}
        onclick={() => choice.pickCard(card)}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.25rem;
  }
  @container board (min-width: 34rem) and (max-height: 26rem) {
    ul {
      --tile-height: 2.25rem;
    }
  }
  @container board (min-width: 44rem) and (height > 26rem) {
    ul {
      display: flex;
      flex: 1 1 27rem;
      gap: 0.35rem;
      min-width: 0;
      max-width: max-content;
    }
    li {
      flex: 0 1 auto;
      width: 5rem;
      min-width: min-content;
      max-width: 6.5rem;
    }
  }
</style>
