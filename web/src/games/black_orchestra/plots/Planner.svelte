<!-- What a plot lacks, and its exact chances as boosts and dice are changed. The plan carries over to the roll. -->
<script lang="ts">
  import { Button, fieldOf, Glyph, Stepper } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import NameTag from '../NameTag.svelte';
  import type { Boost, PlotView } from '../types.gen';
  import { chances, diceOf, keyOf, limitOf } from './odds';
  import Odds from './Odds.svelte';

  /** `rolling`: the attempt is under way, so only what is really there can be chosen. */
  let { plot, rolling = false }: { plot: PlotView; rolling?: boolean } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);

  const declined = $derived(table.draft<string[]>(`declined:${plot.card}`, []));
  let wished = $state<number>();

  const usable = $derived(fieldOf(table.prompt, 'roll', 'use', 'some_of')?.values ?? []);
  const boosts = $derived(
    plot.boosts.filter(({ id, kind }) => !rolling || kind === 'reaction' || usable.includes(id)),
  );
  const chosen = $derived(boosts.filter((_, index) => !declined.value.includes(keyOf(boosts, index))));
  const gathered = $derived(diceOf(chosen, table.view.free_dice));
  const most = $derived(rolling ? gathered : table.view.free_dice);
  const dice = $derived(Math.min(wished ?? gathered, most));
  const odds = $derived(chances(table.reference.odds, plot, chosen, dice));
  const use = $derived(chosen.filter(({ kind }) => kind !== 'reaction').map(({ id }) => id));

  function toggle(key: string) {
    const { value } = declined;
    declined.value = value.includes(key) ? value.filter((other) => other !== key) : [...value, key];
    wished = undefined;
  }

  function effect({ dice, cancels, rerolls, kind }: Boost): string {
    return [
      dice && say('ui-boost-dice', { dice }),
      cancels && say('ui-boost-cancels', { cancels }),
      rerolls && say('ui-boost-reroll'),
      kind !== 'element' && say(kind === 'reaction' ? 'ui-boost-after' : 'ui-boost-spent'),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<div class="planner" data-planner={plot.card}>
  {#if !rolling}
    <ul class="needs plain">
      {#each plot.missing.map(board.tell) as missing (missing)}
        <li class="missing"><Glyph name="close" /> <span><b>{say('ui-missing')}</b> {missing}</span></li>
      {:else}
        <li class="ready"><Glyph name="check" /> {say('ui-ready')}</li>
      {/each}
      {#each plot.wanted.map(board.tell) as wanted (wanted)}
        <li class="muted"><Glyph name="plus" /> <span>{say('ui-wanted')} {wanted}</span></li>
      {/each}
    </ul>
  {/if}
  {#if boosts.length}
    <div class="boosts" role="group" aria-label={say('ui-boosts')}>
      {#each boosts as boost, index (keyOf(boosts, index))}
        {const on = $derived(chosen.includes(boost))}
        <Button pressed={on} data-boost={boost.id} onclick={() => toggle(keyOf(boosts, index))}>
          <Glyph name={on ? 'check' : 'plus'} />
          <span class="boost">
            {#if boost.id === 'team'}
              {say('ui-boost-team')}
            {:else if boost.id === 'affiliation'}
              {say(`group-${table.reference.conspirators[plot.who].affiliation}`)}
            {:else}
              <NameTag id={boost.id} />
            {/if}
            <small>{effect(boost)}{boost.owner === plot.who ? '' : ` · ${board.name(boost.owner)}`}</small>
          </span>
        </Button>
      {/each}
    </div>
  {/if}
  <div class="dice">
    <p>
      {say('ui-stakes', { needed: plot.needed, limit: limitOf(plot, chosen) })}
      {#if dice > gathered}<b class="supposed">{say('ui-supposed', { dice: dice - gathered })}</b>{/if}
    </p>
    <div>
      <span class="eyebrow">{say('ui-dice')}</span>
      <Stepper
        label={say('ui-dice')}
        min={1}
        max={most}
        bind:value={() => dice, (count) => (wished = count)}
      />
    </div>
  </div>
  <div role="status">
    {#if odds}<Odds chances={odds} />{/if}
  </div>
  {#if rolling}
    <Button kind="primary" size="large" icon="rolling-dices" move={{ verb: 'roll', use, dice }}>
      {say('ui-roll', { dice })}
    </Button>
  {/if}
</div>

<style>
  .planner {
    display: grid;
    gap: 0.6rem;
    text-align: start;
  }
  .needs li {
    display: flex;
    gap: 0.35rem;
    font-size: 0.92rem;
  }
  .missing,
  .supposed {
    color: var(--warn);
  }
  .ready {
    color: var(--good);
    font-weight: 600;
  }
  .boosts {
    display: grid;
    gap: 0.4rem;
    font-size: 0.88rem;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  }
  .boosts > :global(button) {
    justify-content: flex-start;
    gap: 0.25rem;
    padding: 0.25rem 0.35rem;
  }
  .boost {
    display: grid;
    text-align: start;
  }
  small {
    font-weight: 400;
  }
  .dice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .dice div {
    display: grid;
    justify-items: center;
  }
</style>
