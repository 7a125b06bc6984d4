<!-- What bidding and selling are for, told in the first turns, until the reader has got it. -->
<script lang="ts">
  import { Button, can, recall, remember, useTable } from '../../ui';
  import { goodPrice } from './goods';
  import type { View } from './types.gen';

  const KEY = 'black-market-tips';
  const LAST_TURN = 3;

  const table = useTable<View>();
  let known = $state(recall<string[]>(KEY, []));
  // It goes by the phase, since a tip that left with the last possible bid would move the buttons.
  const tip = $derived(can(table.prompt, 'sell') ? 'sell' : table.view.phase === 'bidding' ? 'bid' : null);

  function learn(tip: string) {
    known = [...known, tip];
    remember(KEY, known);
  }
</script>

{#if tip && table.view.turn <= LAST_TURN && !known.includes(tip)}
  <div class="panel" data-tip={tip}>
    <p>{table.say(`tip-${tip}`, { good: goodPrice(table.view.options) })}</p>
    <Button size="small" onclick={() => learn(tip)}>{table.say('got-it')}</Button>
  </div>
{/if}

<style>
  .panel {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.5rem;
    padding: 0.35rem 0.35rem 0.35rem 0.6rem;
    border-color: var(--accent);
    font-size: 0.87rem;
    line-height: 1.2;
  }
</style>
