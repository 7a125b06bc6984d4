<script lang="ts">
  import { Button, Card, Coin, Icon, can, useTable } from '../../../ui';
  import Purse from '../Purse.svelte';
  import type { Bet, PileView, View } from '../types.gen';
  import NumberCard from './NumberCard.svelte';

  let { bet, stack }: { bet: Bet; stack: PileView } = $props();

  const table = useTable<View>();
  const view = $derived(table.view);
  const order = $derived(bet.hands.map((_, step) => (view.spinner + step) % bet.hands.length));
  const faces = $derived([...new Set(view.options.numbers.map(({ face }) => face))]);
  const under = $derived(Object.values(stack.placed).map((card) => table.say('number-card', { card })));

  let aim = $state<{ seat: number; place: number; card: string } | null>(null);
  const target = $derived(
    aim && can(table.prompt, 'destroy', { seat: aim.seat, card: aim.card }) ? aim : null,
  );
</script>

<div class={['thirteen', { crowded: order.length > 3 }]}>
  <section class="middle" aria-label={table.say('kind-thirteen')}>
    <header>
      <span class="pile">
        <Card faceDown backIcon="bat" width="2.2rem" label={table.say('cards-left', { count: stack.size })} />
        <span class="figure" aria-hidden="true">×{stack.size}</span>
      </span>
      <h2>{table.say('kind-thirteen')}</h2>
      <span class="pot" data-middle>
        <span class="eyebrow" aria-hidden="true">{table.say('the-pot')}</span>
        <Coin kind="chip" amount={bet.pot} label={table.say('pot', { chips: bet.pot })} />
      </span>
    </header>
    <p>{table.say('thirteen-aim')}</p>
    <p class="eyebrow" aria-hidden="true">{table.say('in-the-stack')}</p>
    <ul class="left plain" aria-label={table.say('in-the-stack')}>
      {#each faces as card (card)}
        {const count = $derived(stack.unplaced.filter((other) => other === card).length)}
        <li class={{ gone: !count }}>
          <span class="sr-only">{table.say('number-card', { card })}:</span>
          <b class="figure" aria-hidden="true">
            {#if card === 'garlic'}<Icon name="garlic" size="1em" />{:else}{card}{/if}
          </b>
          <small>×{count}</small>
        </li>
      {/each}
    </ul>
    {#if under.length}<p class="muted">{table.say('under-the-stack', { cards: under.join(', ') })}</p>{/if}
  </section>

  <ol class="hands plain">
    {#each order as seat, step (seat)}
      {const standing = $derived(bet.standings[seat])}
      {const won = $derived(bet.won?.[seat] ?? 0)}
      <li class={['hand panel', standing, { won, going: !bet.won && bet.seat === seat }]} data-hand={seat}>
        <div class="who"><Purse {seat} /></div>
        <div class="cards">
          {#each bet.hands[seat] as card, place (place)}
            {const open = $derived(can(table.prompt, 'destroy', { seat, card }))}
            <span class="dealt" style:animation-delay="{place ? 0 : step * 220}ms">
              <NumberCard
                {card}
                label={open
                  ? table.say('card-of', { seat, card: table.say('number-card', { card }) })
                  : undefined}
                selected={open ? target?.seat === seat && target.place === place : undefined}
                onclick={open ? () => (aim = { seat, place, card }) : undefined}
              />
            </span>
          {/each}
        </div>
        <p class="total">
          <span class="sr-only">{table.say('total')}</span>
          <b class="figure">{view.totals[seat]}</b>
          {#if won}
            <small><Icon name="crowned-skull" /> {table.say('wins', { chips: won })}</small>
          {:else if standing !== 'in'}
            <small>
              <Icon name={standing === 'dead' ? 'tombstone' : 'exit-door'} />
              {table.say(`standing-${standing}`)}
            </small>
          {/if}
        </p>
      </li>
    {/each}
  </ol>
</div>

{#if can(table.prompt, 'draw')}
  <div class="dock row">
    <Button kind="primary" icon="card-draw" move={{ verb: 'draw' }}>{table.say('verb-draw')}</Button>
    <Button icon="exit-door" move={{ verb: 'step_out' }}>{table.say('verb-step_out')}</Button>
  </div>
{:else if can(table.prompt, 'destroy')}
  <div class="dock row">
    <Button
      kind="primary"
      icon="garlic"
      move={{ verb: 'destroy', seat: target?.seat, card: target?.card }}
      onplayed={() => (aim = null)}
    >
      {target ? table.say('destroy-this', target) : table.say('pick-a-vampire')}
    </Button>
  </div>
{/if}

<style>
  .thirteen {
    --card: 2.65rem;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.5rem;
  }
  .crowded {
    --card: 2.3rem;
  }
  .middle {
    display: grid;
    gap: 0.4rem;
    text-align: center;
  }
  header,
  .pile {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }
  .pot {
    display: grid;
    line-height: 1;
    font-size: 1.7rem;
  }
  .middle p:not(.eyebrow) {
    font-size: 0.85rem;
    line-height: 1.15;
  }
  .left {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }
  .left li {
    display: grid;
    flex: 1 0 auto;
    padding: 0.15rem 0.25rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.3rem;
    background: var(--raised);
    font-size: 0.9rem;
    line-height: 1.1;
  }
  .left .gone {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  .hands {
    display: grid;
    gap: 0.4rem;
  }
  .hand {
    display: grid;
    grid-template: 'who total' auto 'cards total' 1fr / minmax(0, 1fr) 5.4rem;
    gap: 0.4rem 0.2rem;
    padding: 0.4rem 0.3rem 0.45rem 0.6rem;
  }
  .going,
  .won {
    border-color: var(--accent);
    box-shadow: inset 4px 0 var(--accent);
  }
  .won {
    border-color: var(--gold);
    box-shadow: 0 0 1.2rem #e0b25b77;
  }
  .cards {
    display: flex;
    min-height: calc(var(--card) * 1.4);
    flex-wrap: wrap;
    grid-area: cards;
    gap: 0.25rem;
  }
  .dealt {
    animation: deal 450ms var(--ease) backwards;
  }
  .dead .cards {
    filter: grayscale(1) brightness(0.8);
  }
  .total {
    display: grid;
    grid-area: total;
    place-content: center;
    text-align: center;
  }
  .total b {
    font-size: calc(var(--card) * 0.7);
    line-height: 1;
  }
  .total :global(svg) {
    vertical-align: text-bottom;
  }
  .dead .total {
    color: var(--bad);
  }
  .dead .total b {
    text-decoration: line-through;
  }
  .won .total {
    color: var(--gold);
  }
  .dock {
    justify-content: center;
  }
  @keyframes deal {
    from {
      opacity: 0;
      rotate: -40deg;
      scale: 1.5;
      translate: 0 -5rem;
    }
  }
  /* One line for each hand, so that a phone shows them all. */
  @container board (max-width: 43.99rem) or (max-height: 24rem) {
    .hand {
      grid-template: 'who cards total' / 7rem minmax(0, 1fr) minmax(3.4rem, max-content);
      align-items: center;
      padding-block: 0.25rem;
    }
    .total small {
      font-size: 0.75rem;
      line-height: 1.1;
    }
  }
  @container board (min-width: 34rem) and (max-height: 24rem) {
    .middle {
      grid-template-columns: 13rem 1fr;
      align-items: center;
      column-gap: 1rem;
    }
    h2 {
      font-size: 1rem;
    }
    .middle p:not(.muted) {
      display: none;
    }
    .hands {
      grid-template-columns: 1fr 1fr;
      gap: 0.25rem;
    }
    .hand {
      padding-block: 0.1rem;
    }
  }
  @container board (min-width: 44rem) and (min-height: 24.01rem) {
    .middle p:not(.eyebrow) {
      font-size: 1.05rem;
    }
    .thirteen {
      --card: 4.6rem;
      justify-content: center;
      gap: 1rem;
    }
    .crowded {
      --card: 3.6rem;
    }
    .middle {
      width: 32rem;
      margin-inline: auto;
    }
    h2 {
      font-size: 2rem;
    }
    .left li {
      font-size: 1.1rem;
    }
    .hands {
      grid-template-columns: 1fr 1fr;
      gap: 0.6rem;
    }
  }
</style>
