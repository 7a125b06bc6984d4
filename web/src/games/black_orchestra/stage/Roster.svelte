<!-- Each conspirator: who plays him, where he is, his two tracks and what he carries. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { colourOf, ICONS, ITEM_ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import Levels from '../team/Levels.svelte';

  const board = useBoard();
  const { table } = board;
  const { view, say } = $derived(table);
</script>

<ul class="plain" aria-label={say('ui-team')}>
  {#each view.team as member (member.id)}
    {const { id, seat, space, items, cards } = $derived(member)}
    <li
      class={{ active: id === view.active, jailed: space === 'prison' }}
      style:--colour={colourOf(id)}
      data-sheet={id}
    >
      <span class="photo"><Portrait {id} /></span>
      <p class="who">
        <strong class="figure">{board.name(id)}</strong>
        {#if view.seats > 1}<bdi>{say.seat(seat)}</bdi>{/if}
      </p>
      <p class="place">
        {#if space === 'prison'}<Icon name={ICONS.prison} size="1em" />{/if}
        {board.placeName(space)}
      </p>
      <div class="levels"><Levels {member} /></div>
      <p class="carried">
        {#each items as item, index (index)}
          <Icon name={ITEM_ICONS[item]} size="1.35rem" color="#e9b949" label={board.name(item)} />
        {/each}
        {#each cards as card, index (index)}
          <span class={['card', table.reference.cards[card].kind]} data-card={card}>
            <Icon name={board.iconOf(card)} size="1rem" label={board.name(card)} />
          </span>
        {/each}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.4rem;
  }
  li {
    display: grid;
    flex: 0 1 9rem;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: space-evenly;
    gap: 0 0.5rem;
    min-height: 0;
    padding: 0.2rem 0.5rem;
    border-radius: 0.5rem;
    background: #0c0a0a99;
    line-height: 1.2;
    transition: background 400ms;
  }
  .active {
    background: #3a352b;
    box-shadow: inset 0 0 0 0.12rem var(--colour);
  }
  .photo {
    position: relative;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: 0.3rem;
    grid-row: span 2;
  }
  .jailed .photo::after {
    position: absolute;
    background: repeating-linear-gradient(90deg, #0005 0 0.4rem, #111 0.4rem 0.56rem);
    content: '';
    inset: 0;
  }
  .who {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    white-space: nowrap;
  }
  strong {
    color: var(--colour);
    font-size: 1.1rem;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .place {
    color: var(--muted);
    white-space: nowrap;
  }
  .jailed .place {
    color: var(--bad);
  }
  .levels,
  .carried {
    grid-column: 1 / -1;
  }
  .carried {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15rem;
    min-height: 1.4rem;
  }
  .card {
    display: flex;
    padding: 0.2rem 0.08rem;
    border-radius: 0.15rem;
    background: var(--paper);
    color: var(--ink);
  }
  .plot {
    background: var(--accent);
  }
  .restricted {
    background: var(--blood);
    color: #fff;
  }
</style>
