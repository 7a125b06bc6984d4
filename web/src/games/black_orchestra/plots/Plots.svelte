<!-- Every plot in anyone's hand, with its chances if all that is at hand were used. -->
<script lang="ts">
  import { useBoard } from '../context.svelte';
  import NameTag from '../NameTag.svelte';
  import { chances, diceOf } from './odds';
  import Odds from './Odds.svelte';

  let { only }: { only?: string[] } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
</script>

<ul class="plain" aria-label={say('ui-plots')}>
  {#each table.view.plots.filter(({ card }) => only?.includes(card) ?? true) as plot (`${plot.card} ${plot.target}`)}
    {const dice = $derived(diceOf(plot.boosts, table.view.free_dice))}
    {const odds = $derived(chances(table.reference.odds, plot, plot.boosts, dice))}
    <li>
      <button
        type="button"
        class={['panel', { ready: !plot.missing.length && dice >= plot.needed }]}
        data-plot={plot.card}
        onclick={() => (board.detail = { of: 'card', id: plot.card, who: plot.who })}
      >
        <span class="title">
          <NameTag id={plot.card} />
          <small class="muted">
            {board.name(plot.who)}{plot.target === 'hitler' ? '' : ` → ${board.name(plot.target)}`} ·
            {say('ui-dice-count', { dice })}
          </small>
        </span>
        <small class="state">
          {#if plot.missing.length}
            {say('ui-missing')} {board.rule(plot.missing)}
          {:else}
            {say(dice < plot.needed ? 'ui-too-few' : 'ui-ready', { needed: plot.needed })}
          {/if}
        </small>
        {#if odds}<Odds chances={odds} brief />{/if}
      </button>
    </li>
  {:else}
    <li class="none panel muted">{say('ui-no-plots')}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.35rem;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  }
  li {
    display: grid;
  }
  .panel {
    display: grid;
    gap: 0.2rem;
    align-content: space-between;
    padding: 0.4rem 0.5rem;
    border-radius: 0.5rem;
    font-size: 0.92rem;
    line-height: 1.2;
    text-align: start;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.4rem;
  }
  .state {
    color: var(--warn);
  }
  .ready {
    border-color: var(--good);
  }
  .ready .state {
    color: var(--good);
  }
  .none {
    border-style: dashed;
    font-size: 0.85rem;
  }
</style>
