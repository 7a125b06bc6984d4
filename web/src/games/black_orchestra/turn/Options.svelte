<!-- Things to pick from. With `held`, they are switches, and it tells which are on. -->
<script lang="ts">
  import { Button, Glyph, type Question } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import DieFace from '../DieFace.svelte';
  import NameTag from '../NameTag.svelte';

  interface Props {
    values: string[];
    verb?: string;
    held?: number[];
    confirm?: Question | null;
    onpick: (value: string, index: number) => void;
  }

  let { values, verb, held, confirm, onpick }: Props = $props();

  const board = useBoard();
  // Many spaces go by name alone. The map tells the rest.
  const listed = $derived(values.length > 4 && board.kindOf(values[0]) === 'space');
</script>

<div class={['options', { listed }]}>
  {#each values as id, index (index)}
    {const kind = $derived(board.kindOf(id))}
    <Button
      class={kind}
      pressed={held?.includes(index)}
      aria-disabled={board.table.busy || undefined}
      data-verb={verb}
      data-option={id}
      {confirm}
      onclick={() => board.table.busy || onpick(id, index)}
    >
      {#if held?.includes(index)}<Glyph name="check" />{/if}
      {#if kind === 'other'}<DieFace face={id} size="2rem" />{:else}<NameTag {id} full={!listed} />
        {#if listed}<span class="sr-only">{board.describe(id).join('. ')}</span>{/if}{/if}
    </Button>
  {/each}
</div>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .options > :global(button) {
    position: relative;
    flex: 1 1 14rem;
    justify-content: flex-start;
    padding: 0.25rem 0.5rem;
  }
  .options > :global(:is(.item, .leader, .space)) {
    flex-basis: 8.5rem;
    min-width: min-content;
  }
  .options > :global(.conspirator) {
    flex-basis: 9.5rem;
    padding-inline: 0.35rem;
    font-size: 0.85rem;
  }
  .options.listed > :global(button) {
    flex-basis: auto;
    min-height: 2.25rem;
    font-size: 0.82rem;
  }
  .options > :global(.other) {
    flex: none;
  }
</style>
