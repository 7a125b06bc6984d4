<!-- The page's background, in a game's colours, filling what the keyboard leaves of the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Confirmation from '../../ui/controls/Confirmation.svelte';
  import { lookOf } from '../games';

  let { game, children }: { game?: string; children: Snippet } = $props();

  const look = $derived(game ? lookOf(game) : undefined);
</script>

<div class="backdrop felt" style:--accent={look?.accent} style:--felt={look?.felt}>
  {@render children()}<Confirmation />
</div>

<style>
  .backdrop {
    position: fixed;
    inset: 0 0 var(--keyboard, 0);
    display: flex;
    flex-direction: column;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: hidden auto;
  }
</style>
