<script lang="ts">
  import { useBoard } from '../context.svelte';
  import NameTag from '../NameTag.svelte';

  const { table } = useBoard();
  const piles = $derived({
    'ui-discarded-cards': table.view.discards.toReversed(),
    'ui-discarded-items': table.view.discarded_items,
    'ui-lost-items': table.view.lost_items,
  });
</script>

<div class="stack">
  <p>{table.say('ui-deck-left', { cards: table.view.deck })}</p>
  {#each Object.entries(piles).filter(([, ids]) => ids.length) as [heading, ids] (heading)}
    <h3 class="eyebrow">{table.say(heading)}</h3>
    <ul class="plain stack">
      {#each ids as id, index (index)}<li><NameTag {id} full /></li>{/each}
    </ul>
  {:else}
    <p class="muted">{table.say('ui-no-discards')}</p>
  {/each}
</div>
