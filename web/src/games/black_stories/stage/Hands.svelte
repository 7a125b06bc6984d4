<!-- Black 13: every hand as a glass that fills with blood up to 13, and spills over it. -->
<script lang="ts">
  import { Coin, Icon, useTable } from '../../../ui';
  import NumberCard from '../thirteen/NumberCard.svelte';
  import type { Bet, View } from '../types.gen';
  import Chips from './Chips.svelte';

  let { bet }: { bet: Bet } = $props();

  const GOAL = 13;

  const table = useTable<View>();
  const { view, say } = $derived(table);
  const order = $derived(bet.hands.map((_, step) => (view.spinner + step) % bet.hands.length));
</script>

<div class="thirteen">
  <header>
    <h2>{say('kind-thirteen')}</h2>
    <p>{say('thirteen-aim')}</p>
    <span class="eyebrow">{say('the-pot')}</span>
    <span class="pot" data-middle>
      <Coin kind="chip" amount={bet.pot} label={say('pot', { chips: bet.pot })} />
    </span>
  </header>
  <ol class="plain">
    {#each order as seat (seat)}
      {const standing = $derived(bet.standings[seat])}
      {const won = $derived(bet.won?.[seat] ?? 0)}
      <li class={[standing, { won, going: !bet.won && bet.seat === seat }]} data-hand={seat}>
        <div class="glass" style:background-size="100% {Math.min(100, (100 * view.totals[seat]) / GOAL)}%">
          <b class="figure">{view.totals[seat]}</b>
          <p>
            {#if won}<Icon name="crowned-skull" /> {say('wins', { chips: won })}
            {:else if standing !== 'in'}
              <Icon name={standing === 'dead' ? 'tombstone' : 'exit-door'} />
              {say(`standing-${standing}`)}
            {/if}
          </p>
          <div class="cards" style:--card={bet.hands[seat].length > 4 ? '3.2rem' : '4.8rem'}>
            {#each bet.hands[seat] as card, place (place)}<span><NumberCard {card} /></span>{/each}
          </div>
        </div>
        <Chips {seat} />
      </li>
    {/each}
  </ol>
</div>

<style>
  .thirteen {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 1.25rem;
  }
  h2 {
    color: var(--accent);
    font-size: 3rem;
    white-space: nowrap;
  }
  header p {
    flex: 1;
    font: 1.7rem / 1.1 var(--font-prose);
  }
  .pot {
    display: flex;
    font-size: 3.6rem;
  }
  ol {
    display: flex;
    justify-content: center;
    gap: 0.7rem;
  }
  li {
    display: grid;
    flex: 0 1 17rem;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    min-width: 0;
  }
  .glass {
    display: flex;
    flex-direction: column;
    padding: 0.5rem 0.4rem 1rem;
    border: 0.15rem solid #ffffff30;
    border-radius: 0.4rem 0.4rem 2rem 2rem;
    background: linear-gradient(#a3140f, #4d0906) bottom no-repeat #0a0808;
    text-align: center;
    transition: background-size 700ms var(--ease);
  }
  .going .glass {
    border-color: var(--accent);
    box-shadow: 0 0 1.5rem #f08a7e77;
  }
  .won .glass {
    border-color: var(--gold);
    box-shadow: 0 0 2rem #e0b25baa;
  }
  .dead .glass {
    filter: grayscale(1) brightness(0.8);
  }
  b {
    font-size: 6rem;
    line-height: 1.1;
  }
  .glass p {
    font-size: 1.3rem;
    font-weight: 600;
  }
  .cards {
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
    gap: 0.3rem;
    margin-top: auto;
  }
  .cards span {
    animation: deal 450ms var(--ease);
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(-10rem) rotate(-20deg);
    }
  }
</style>
