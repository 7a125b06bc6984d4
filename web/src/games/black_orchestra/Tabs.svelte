<!-- On a phone, chooses what the middle of the board shows. -->
<script lang="ts">
  import { Icon } from '../../ui';
  import { useBoard, type Tab } from './context.svelte';

  const TABS: [Tab, string][] = [
    ['map', 'compass'],
    ['team', 'three-friends'],
    ['plots', 'crosshair'],
    ['decks', 'newspaper'],
  ];

  const board = useBoard();
  const { table } = board;
</script>

<div class="tabs" role="group" aria-label={table.say('ui-show')}>
  {#each TABS as [tab, icon] (tab)}
    <button
      type="button"
      class="plain"
      aria-pressed={board.tab === tab}
      data-tab={tab}
      onclick={() => (board.tab = tab)}
    >
      <Icon name={icon} size="1.05em" />
      {table.say(`ui-tab-${tab}`)}
      {#if tab === 'plots' && table.view.plots.length}<b>{table.view.plots.length}</b>{/if}
    </button>
  {/each}
</div>

<style>
  .tabs {
    display: flex;
    border-bottom: 1px solid var(--line);
  }
  button {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
    min-height: 2.1rem;
    color: var(--muted);
    font-size: 0.88rem;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--text);
    font-weight: 700;
  }
  b {
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
  }
  @container board (min-width: 44rem) and (min-height: 24rem) {
    .tabs {
      display: none;
    }
  }
  @container board (min-width: 32rem) and (max-height: 23.99rem) {
    .tabs {
      flex-direction: column;
      height: 100%;
      border: 0;
    }
    button {
      position: relative;
      flex-direction: column;
      gap: 0.1rem;
      width: 3.7rem;
      font-size: 0.75rem;
    }
    [aria-pressed='true'] {
      box-shadow: inset 3px 0 var(--accent);
    }
    b {
      position: absolute;
      top: 0.3rem;
      right: 0.3rem;
    }
  }
</style>
