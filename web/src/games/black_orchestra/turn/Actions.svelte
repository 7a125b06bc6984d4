<!-- What can be done is lit. The rest can still be tapped, to learn why not. -->
<script lang="ts">
  import { Button, Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { VERB_ICONS } from '../pieces';
  import { actionsOf, beforeEnding, immediate, offered, readyPlot, whyNot } from './actions';

  const board = useBoard();
  const { table } = board;
  const actions = $derived(actionsOf(board));

  function choose(action: string) {
    const plot = action === 'attempt' && readyPlot(board);
    if (plot) board.detail = { of: 'card', id: plot.card, who: plot.who };
    else if (action === 'move' && offered(board, action).length) board.detail = { of: 'places' };
    else board.action = action;
  }
</script>

<div class={['actions', { many: actions.length > 8 }]}>
  <!-- By place, so that the focus stays as Search turns into Procure. -->
  {#each actions as action, index (index)}
    {const lit = $derived(offered(board, action).length > 0)}
    {const move = $derived(immediate(board, action))}
    {const urged = $derived(action === 'attempt' || (action === 'end' && !table.view.actions))}
    <Button
      class={[action, { lit, urged }]}
      title={lit ? table.say(`ui-help-${action}`) : whyNot(board, action).join(' ')}
      data-action={action}
      data-lit={lit || undefined}
      {move}
      confirm={action === 'end' && beforeEnding(board)}
      onclick={() => move || table.busy || choose(action)}
    >
      <Icon name={VERB_ICONS[action]} size="1.2rem" />
      {table.say(`ui-do-${action}`)}
      {#if !lit}<span class="sr-only">{table.say('ui-not-now')}</span>{/if}
    </Button>
  {/each}
</div>

<style>
  /* Two rows, of four or five. */
  .actions {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  .actions > :global(button.button) {
    position: relative;
    flex: 1 1 21%;
    flex-direction: column;
    gap: 0;
    min-width: max-content;
    padding: 0 0.15rem;
    border: 1px dashed #ffffff38;
    border-radius: 0.5rem;
    background: none;
    box-shadow: none;
    color: #a59a8b;
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.1;
  }
  .many > :global(button.button) {
    flex-basis: 16%;
    font-size: 0.75rem;
  }
  .actions > :global(button.lit) {
    border: 1px solid #0000;
    background: var(--paper-grain) var(--paper);
    box-shadow: 0 2px 0 #0008;
    color: var(--ink);
    font-weight: 700;
  }
  .actions > :global(button.end.lit) {
    border-color: var(--accent);
    background: var(--raised);
    color: var(--text);
  }
  .actions > :global(button.lit.urged) {
    background: var(--accent);
    color: var(--on-accent);
  }
  @container board (min-width: 38rem) and (min-height: 24rem) {
    .actions > :global(button.button) {
      flex-basis: 0;
    }
  }
</style>
