<!-- The current event, and the key event while one is in play. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { ICONS } from '../pieces';
  import EventCard from './EventCard.svelte';

  const board = useBoard();
  const { table } = board;
  const event = $derived(table.view.event);
  const key = $derived(table.view.key_event);
</script>

<div class="events">
  {#if event}
    {#key event}
      <div class="current"><EventCard id={event} note={table.say('ui-event-current')} /></div>
    {/key}
  {:else}
    <p class="panel muted">{table.say('ui-no-event')}</p>
  {/if}
  {#if key}
    <button type="button" class="panel" onclick={() => (board.detail = { of: 'event', id: key })}>
      <Icon name={ICONS.key} />
      <b>{board.name(key)}:</b>
      {table.say('ui-key-holds')}
    </button>
  {/if}
</div>

<style>
  .events {
    display: grid;
    gap: 0.35rem;
  }
  .current {
    animation: turn 0.5s var(--ease);
  }
  .panel {
    padding: 0.3rem 0.5rem;
    border-radius: 0.5rem;
    font-size: 0.82rem;
    line-height: 1.2;
    text-align: start;
  }
  @keyframes turn {
    from {
      transform: perspective(40rem) rotateX(-90deg);
    }
  }
</style>
