<!-- The age that a game is for, and what it deals with. -->
<script lang="ts">
  import { t } from '../../text';
  import type { GameInfo } from '../wire.gen';

  let { game }: { game: GameInfo } = $props();
</script>

{#if game.min_age || game.themes}
  <small data-guidance>
    {#if game.min_age}<b>{t('min-age', { age: game.min_age })}</b>{/if}
    {game.themes}
  </small>
{/if}

<style>
  small {
    display: block;
    font-size: 0.85rem;
    line-height: 1.2;
  }
</style>
