<!-- The survivor, and the Gods' Destinies, of which `turned` are face up. The winner's is turned last. -->
<script lang="ts">
  import { Card, SeatBadge } from '../../../ui';
  import { Fit } from '../../../ui/stage';
  import { characterAt, portraitOf, POSITIONS, useMekhane } from '../view';

  let { turned }: { turned: number } = $props();

  const table = useMekhane();
  const { view, say } = $derived(table);
  const survivor = $derived(POSITIONS.find((position) => !view.dead.includes(position)) ?? 1);
  const gods = $derived(view.seats.flatMap(({ destiny }, seat) => (destiny ? [{ seat, destiny }] : [])));
  const order = $derived(
    gods.map(({ seat }) => seat).sort((a, b) => +(a === view.winner) - +(b === view.winner)),
  );
</script>

<div class="destinies">
  <div class="survivor">
    <img src={portraitOf(table, survivor)} alt="" />
    <Fit most={2}>
      <h2>{say('ui-lives', { name: characterAt(table, survivor).name, position: survivor })}</h2>
      <p lang={table.lang(view, 'epilogue')}>{view.epilogue}</p>
    </Fit>
  </div>
  <ul class="plain" aria-label={say('book-destinies')}>
    {#each gods as { seat, destiny } (seat)}
      {const up = $derived(order.indexOf(seat) < turned)}
      {const [first, second] = $derived(destiny.map((position) => characterAt(table, position).name))}
      <li class={{ won: up && seat === view.winner }} data-destiny={up ? 'up' : 'down'}>
        <SeatBadge {seat} bare />
        <Card
          src={table.picture(`destiny-${destiny[0]}-${destiny[1]}`)}
          label={up ? say('book-destiny', { seat, first, second }) : undefined}
          faceDown={!up}
          ratio="5 / 8"
          width="7.6rem"
          backIcon="all-seeing-eye"
        />
        <p class={{ unseen: !up }}>
          {#each [first, second] as name, rank (rank)}
            <bdi class={{ lives: destiny[rank] === survivor }}>{name}</bdi>
          {/each}
        </p>
      </li>
    {/each}
  </ul>
</div>

<style>
  .destinies {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.75rem;
  }
  .survivor {
    display: flex;
    justify-self: center;
    gap: 2.5rem;
    width: 62rem;
    min-height: 0;
    animation: appear 1.2s;
  }
  img {
    flex: none;
    align-self: center;
    width: 10rem;
    height: 16rem;
    border-radius: 0.6rem;
    box-shadow: 0 0 3rem #e0b25b88;
  }
  h2 {
    color: var(--gold);
    font-size: 1.6em;
  }
  .survivor p {
    margin-top: 0.3em;
    font: 1em / 1.15 var(--font-prose);
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 0.4rem;
  }
  li {
    display: flex;
    flex: 0 1 12rem;
    flex-direction: column;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
    padding: 0.4rem;
    border-radius: 0.7rem;
    font-size: 1.15rem;
    line-height: 1.2;
    text-align: center;
    transition: background 600ms 400ms;
  }
  .won {
    background: #e0b25b38;
    box-shadow: inset 0 0 0 0.15rem var(--gold);
  }
  li p {
    max-width: 100%;
  }
  li bdi {
    display: block;
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .unseen {
    visibility: hidden;
  }
  li .lives {
    color: var(--gold);
    font-weight: 700;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
