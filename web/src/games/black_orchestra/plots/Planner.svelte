<!-- What a plot lacks, and its exact chances as boosts and dice are changed. The plan carries over to the roll. -->
<script lang="ts">
  import { Button, can, fieldOf, Glyph, Stepper } from '../../../ui';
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
  /** Fewer dice than the boosts give. It holds for one turn, so that it can't be forgotten there. */
  const fewer = $derived(table.draft<{ dice: number; turn: number } | null>(`dice:${plot.card}`, null));
  /** More dice than the boosts give, to see what they would do. */
  let supposed = $state<number>();

  const usable = $derived(fieldOf(table.prompt, 'roll', 'use', 'some_of')?.values ?? []);
  const boosts = $derived(
    plot.boosts.filter(({ id, kind }) => !rolling || kind === 'reaction' || usable.includes(id)),
  );
  const chosen = $derived(boosts.filter((_, index) => !declined.value.includes(keyOf(boosts, index))));
  const gathered = $derived(diceOf(chosen, table.view.free_dice));
  const most = $derived(rolling ? gathered : table.view.free_dice);
  const rolled = $derived(
    Math.min(fewer.value?.turn === table.view.turn.number ? fewer.value.dice : gathered, gathered),
  );
  const dice = $derived(supposed ?? rolled);
  const odds = $derived(chances(table.reference.odds, plot, chosen, dice));
  const use = $derived(chosen.filter(({ kind }) => kind !== 'reaction').map(({ id }) => id));

  const attempt = $derived({ card: plot.card, target: plot.target });
  const lastFree = $derived(
    board.isLastFree(plot.who) && say('ui-last-free-plot', { name: board.name(plot.who) }),
  );
  const wasteful = $derived(
    dice < gathered && chosen.some((boost) => boost.dice && boost.kind !== 'element'),
  );
  const hopeless = $derived(
    (rolled < plot.needed || !limitOf(plot, chosen)) && {
      title: say('ui-hopeless'),
      text: `${say('ui-dice-count', { dice: rolled })}. ${stakes()}`,
      action: say('ui-roll', { dice: rolled }),
      danger: true,
    },
  );

  function stakes(): string {
    return say('ui-stakes', { needed: plot.needed, limit: limitOf(plot, chosen) });
  }

  function toggle(key: string) {
    const { value } = declined;
    declined.value = value.includes(key) ? value.filter((other) => other !== key) : [...value, key];
    fewer.clear();
    supposed = undefined;
  }

  function setDice(count: number) {
    supposed = count > gathered ? count : undefined;
    fewer.value = count < gathered ? { dice: count, turn: table.view.turn.number } : null;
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
      {stakes()}
      {#if dice > gathered}<b class="supposed">{say('ui-supposed', { dice: dice - gathered })}</b>{/if}
      {#if wasteful}<b class="supposed">{say('ui-still-spent')}</b>{/if}
    </p>
    <div>
      <span class="eyebrow">{say('ui-dice')}</span>
      <Stepper label={say('ui-dice')} min={1} max={most} bind:value={() => dice, setDice} />
    </div>
  </div>
  {#if lastFree}<p class="danger" role="alert">{lastFree}</p>{/if}
  <div class="outcome">
    <div role="status">
      {#if odds}<Odds chances={odds} />{/if}
    </div>
    {#if rolling}
      <Button kind="primary" icon="rolling-dices" move={{ verb: 'roll', use, dice }} confirm={hopeless}>
        {say('ui-roll', { dice })}
      </Button>
    {:else if can(table.prompt, 'attempt', attempt)}
      <Button kind="primary" move={{ verb: 'attempt', ...attempt }}>
        {say('ui-strike', { dice: rolled })}
      </Button>
    {/if}
  </div>
</div>

<style>
  .planner {
    display: grid;
    gap: 0.5rem;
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
  .danger {
    color: var(--bad);
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.2;
  }
  /* The chances and the button stay in view while the boosts scroll. */
  .outcome {
    position: sticky;
    z-index: 1;
    bottom: 0;
    display: grid;
    align-items: center;
    gap: 0.4rem 0.75rem;
    padding: 0.5rem;
    border-radius: 0.5rem;
    background: var(--panel);
    box-shadow: 0 0 0.6rem #000;
  }
  :global(dialog) .outcome {
    bottom: -1rem;
  }
  @container board (min-width: 32rem) and (max-height: 23.99rem) {
    .outcome {
      padding-block: 0.3rem;
      grid-auto-flow: column;
      grid-template-columns: minmax(0, 1fr);
    }
    .outcome :global([data-odds]) {
      font-size: 1.1rem;
    }
  }
</style>
