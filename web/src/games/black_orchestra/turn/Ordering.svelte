<!-- Puts events in order, the next one first. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { Button, ms } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import NameTag from '../NameTag.svelte';

  let { values, title, onpick }: { values: string[]; title: string; onpick: (order: string[]) => void } =
    $props();

  const board = useBoard();
  let moved = $state.raw<number[]>();
  const order = $derived(moved ?? [...values.keys()]);

  function raise(place: number) {
    moved = order.with(place - 1, order[place]).with(place, order[place - 1]);
  }
</script>

<ol class="plain">
  {#each order as index, place (index)}
    <li animate:flip={{ duration: ms(250) }}>
      <b class="figure">{place + 1}</b>
      <NameTag id={values[index]} full />
      <Button
        glyph="up"
        label={board.table.say('ui-sooner', { name: board.name(values[index]) })}
        disabled={place === 0}
        onclick={() => raise(place)}
      />
    </li>
  {/each}
</ol>
<Button
  kind="primary"
  data-submit
  disabled={board.table.busy}
  onclick={() => onpick(order.map((index) => values[index]))}
>
  {title}
</Button>

<style>
  li {
    display: grid;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.15rem;
    grid-template-columns: auto 1fr auto;
  }
</style>
