<script lang="ts">
  import { toast } from '../toast.svelte';
</script>

<div role="alert" data-toast>
  {#if toast.text}
    {#key toast.serial}
      <!-- As a popover it shows above an open sheet. -->
      <p class="paper" popover="manual" {@attach (note) => note.showPopover?.()}>{toast.text}</p>
    {/key}
  {/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 200;
    inset: 0.6rem 0 auto;
    width: max-content;
    max-width: min(28rem, 100vw - 1.5rem);
    margin: 0 auto;
    padding: 0.7rem 1rem;
    border: 0;
    animation: drop 220ms var(--ease);
    font-weight: 600;
    pointer-events: none;
  }
  @keyframes drop {
    from {
      translate: 0 -150%;
    }
  }
</style>
