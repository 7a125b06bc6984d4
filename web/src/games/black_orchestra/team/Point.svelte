<!-- Points at a space or a card for all to see, and suggests going to a space. -->
<script lang="ts">
  import { Button, legal } from '../../../ui';
  import { useBoard } from '../context.svelte';

  let { id }: { id: string } = $props();

  const board = useBoard();
  const { table } = board;
  const moves = $derived({ pointing: { verb: 'point', what: id }, suggestion: { verb: 'move', to: id } });

  async function post(kind: keyof typeof moves) {
    if (await table.post(kind, moves[kind])) board.place = board.detail = null;
  }
</script>

{#each ['pointing', 'suggestion'] as const as kind (kind)}
  {#if legal(table.posting[kind] ?? [], moves[kind])}
    <Button size="small" data-post={kind} onclick={() => post(kind)}>
      {table.say(`post-${kind}.button`)}
    </Button>
  {/if}
{/each}
