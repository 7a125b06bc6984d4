<!-- Draws its content once the deferred parts have loaded. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { Button, t, useTable } from '../../../ui';
  import { loader, type Parts } from './loader.svelte';

  let { children }: { children: Snippet<[Parts]> } = $props();

  const table = useTable();

  onMount(() => void loader.load());
</script>

{#if loader.parts}
  {@render children(loader.parts)}
{:else if loader.failed}
  <!-- A browser never tries a failed import again. -->
  <p class="panel row" role="alert">
    {table.say('ui-not-loaded')}
    <Button kind="primary" onclick={() => location.reload()}>{t('reload')}</Button>
  </p>
{:else}
  <span hidden data-loading></span>
{/if}

<style>
  p {
    position: absolute;
    z-index: 8;
    justify-content: space-between;
    background: var(--panel);
    inset: 0 0 auto;
  }
</style>
