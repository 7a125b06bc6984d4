<!-- Ends a telling that is being spoken. A bot can't hear it, so as Fate it is told how things went. -->
<script lang="ts">
  import { Button } from '../../../ui';
  import type { Telling } from '../types.gen';
  import { characterAt, useMekhane } from '../view';

  let { telling }: { telling: Telling } = $props();

  const table = useMekhane();
  const { card, character } = $derived(telling);
</script>

<div class="speaking">
  {#if card && character && table.seats[table.view.fate].bot}
    <p>{table.say('ui-outcome', { name: characterAt(table, character).name })}</p>
    {#each ['well', 'badly', 'neither'] as outcome (outcome)}
      <Button kind="primary" move={{ verb: 'finish', outcome }}>
        {table.say('field-outcome.value', { value: outcome })}
      </Button>
    {/each}
  {:else}
    <Button kind="primary" glyph="check" move={{ verb: 'finish', outcome: 'unsaid' }}>
      {table.say('verb-finish')}
    </Button>
  {/if}
</div>

<style>
  .speaking {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .speaking > :global(*) {
    flex: 1 1 auto;
  }
  p {
    width: 100%;
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: center;
  }
</style>
