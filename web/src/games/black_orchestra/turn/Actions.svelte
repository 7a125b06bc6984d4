<!-- What can be done is lit. The rest can still be tapped, to learn why not. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { VERB_ICONS } from '../pieces';
  import { actionsOf, immediate, offered, whyNot } from './actions';

  const board = useBoard();
  const { table } = board;
  const actions = $derived(actionsOf(board));

  function choose(action: string) {
    if (table.busy) return;
    const move = immediate(board, action);
    if (move) table.play(move);
    else if (action === 'move' && offered(board, action).length) board.detail = { of: 'places' };
    else board.action = action;
  }
</script>

<div class="actions" style:--columns={Math.ceil(actions.length / 2)}>
  <!-- By place, so that the focus stays as Search turns into Procure. -->
  {#each actions as action, index (index)}
    {const lit = $derived(offered(board, action).length > 0)}
    <button
      type="button"
      class={[
        'plain',
        action,
        { lit, urged: action === 'end' && !table.view.actions, pointed: board.pointer === action },
      ]}
      title={lit ? table.say(`ui-help-${action}`) : whyNot(board, action).join(' ')}
      aria-disabled={table.busy || undefined}
      data-action={action}
      data-lit={lit || undefined}
      onclick={() => choose(action)}
    >
      <Icon name={VERB_ICONS[action]} size="1.2rem" />
      {table.say(`ui-do-${action}`)}
      {#if !lit}<span class="sr-only">{table.say('ui-not-now')}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  button {
    position: relative;
    display: grid;
    flex: 1 1 calc(100% / var(--columns) - 0.25rem);
    min-width: 0;
    min-height: var(--tap);
    border: 1px dashed #ffffff38;
    border-radius: 0.5rem;
    color: #a59a8b;
    font-size: 0.8rem;
    line-height: 1.1;
    place-content: center;
    place-items: center;
    text-align: center;
  }
  .lit {
    border: 1px solid #0000;
    background: var(--paper-grain) var(--paper);
    box-shadow: 0 2px 0 #0008;
    color: var(--ink);
    font-weight: 700;
  }
  .end.lit {
    border-color: var(--accent);
    background: var(--raised);
    color: var(--text);
  }
  .end.urged {
    background: var(--accent);
    color: var(--on-accent);
  }
  .lit:active {
    translate: 0 2px;
  }
  @media (hover: hover) {
    .lit:hover {
      filter: brightness(1.1);
    }
  }
  @container board (min-width: 38rem) {
    button {
      flex-basis: 0;
    }
  }
</style>
