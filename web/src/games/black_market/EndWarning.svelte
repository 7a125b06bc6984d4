<!-- Says that the game is about to end, and how. -->
<script lang="ts">
  import { sum, useTable } from '../../ui';
  import { lastTurn } from './turns';
  import type { View } from './types.gen';

  const table = useTable<View>();
  const view = $derived(table.view);
  const { ending, turns } = $derived(view.options);
  const warning = $derived.by(() => {
    if (lastTurn(view)) return table.say('last-turn', { ending });
    if (!sum(Object.values(view.bag))) return `${table.say('bag-empty')} ${table.say(`bag-empty.${ending}`)}`;
    return view.turn === turns - 1 ? table.say('next-to-last') : '';
  });
</script>

{#if warning}<p data-ending>{warning}</p>{/if}

<style>
  p {
    padding-inline-start: 0.5rem;
    border-inline-start: 3px solid;
    color: var(--warn);
    font-size: 0.87rem;
    font-weight: 600;
    line-height: 1.15;
  }
  @container board (min-width: 44rem) and (min-height: 26rem) {
    p {
      font-size: 1.05rem;
    }
  }
</style>
