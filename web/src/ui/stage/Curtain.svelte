<!-- Covers the stage, or the nearest positioned part of it, for a moment that deserves all eyes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { glow = 'var(--felt)', children }: { glow?: string; children: Snippet } = $props();
</script>

<div style:--glow={glow} data-curtain>{@render children()}</div>

<style>
  div {
    position: absolute;
    z-index: 10;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 1.5rem 2rem;
    border-radius: var(--radius);
    animation: appear 250ms;
    background:
      var(--felt-grain),
      radial-gradient(70% 80% at 50% 45%, var(--glow), #0a0808) #0a0808;
    inset: 0;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
