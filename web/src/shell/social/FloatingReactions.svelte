<!-- On a player's page, reactions pass over the title, above any sheet, and take no tap. -->
<script lang="ts">
  import type { Connection } from '../net/connection.svelte';
  import Reactions from './Reactions.svelte';

  let { connection }: { connection: Connection } = $props();
</script>

<div popover="manual" {@attach (box) => box.showPopover?.()}><Reactions {connection} /></div>

<style>
  div {
    position: fixed;
    z-index: 50;
    inset: 0.15rem auto auto 0.25rem;
    margin: 0;
    padding: 0.2rem 0.6rem;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius);
    background: #0b0909e6;
    color: var(--text);
    font-size: 0.8rem;
    pointer-events: none;
  }
  div :global(li) {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }
  div :global(li > span > *) {
    max-width: 2rem;
    max-height: 2rem;
  }
  div :global(bdi) {
    max-width: 3rem;
  }
</style>
