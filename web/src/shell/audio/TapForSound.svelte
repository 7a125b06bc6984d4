<script lang="ts">
  import { Button } from '../../ui';
  import { tap } from './permission.svelte';
  import { t } from './text';
</script>

<!-- Any tap or key will do. This is for a remote control to land on. -->
{#if tap.wanted}<div><Button icon="speaker-off" data-tap-for-sound>{t('tap-for-sound')}</Button></div>{/if}

<style>
  div {
    flex: none;
    align-self: center;
    padding-block: 0.25rem;
  }
  div :global(.button) {
    max-width: 12.5rem;
    font-size: 1rem;
    white-space: normal;
  }
</style>
