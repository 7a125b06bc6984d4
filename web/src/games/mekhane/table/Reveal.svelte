<!-- The survivor, and the Destinies. The first `turned` of them are face up. -->
<script lang="ts">
  import { Card, SeatMark } from '../../../ui';
  import { characterAt, portraitOf, POSITIONS, useMekhane } from '../view';
  import type { View } from '../types.gen';

  let { view, turned = Infinity }: { view: View; turned?: number } = $props();

  const table = useMekhane();
  const survivor = $derived(POSITIONS.find((position) => !view.dead.includes(position)) ?? 1);
  const gods = $derived(view.seats.flatMap(({ destiny }, seat) => (destiny ? [{ seat, destiny }] : [])));
  const by = $derived(['first', 'second'][view.seats[view.winner ?? 0].destiny?.indexOf(survivor) ?? -1]);
</script>

<div class="stack">
  <div class="survivor paper">
    <img src={portraitOf(table, survivor)} alt="" />
    <div>
      <h3>{table.say('ui-lives', { name: characterAt(table, survivor).name, position: survivor })}</h3>
      <p>{view.epilogue}</p>
    </div>
  </div>

  <ul class="plain" aria-label={table.say('book-destinies')}>
    {#each gods as { seat, destiny }, index (seat)}
      {const [first, second] = $derived(destiny.map((position) => characterAt(table, position).name))}
      <li>
        <Card
          src={table.picture(`destiny-${destiny[0]}-${destiny[1]}`)}
          label={table.say('book-destiny', { seat, first, second })}
          faceDown={index >= turned}
          lit={index < turned && seat === view.winner}
          ratio="5 / 8"
          width="4.4rem"
          backIcon="all-seeing-eye"
        />
        <p class="god"><SeatMark {seat} size="1.3em" /> <bdi>{table.say.seat(seat)}</bdi></p>
        <small class={{ unseen: index >= turned }} aria-hidden="true">{first}<br />{second}</small>
      </li>
    {/each}
  </ul>
  <p class={['verdict', { unseen: turned < gods.length }]}>
    {table.say('won', { seat: view.winner, by: by ?? 'fate' })}
  </p>
</div>

<style>
  .survivor {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding: 0.7rem;
    align-self: center;
    max-width: 36rem;
    text-align: start;
  }
  img {
    flex: none;
    width: 5.5rem;
    aspect-ratio: 5 / 8;
    border-radius: 0.3rem;
  }
  .survivor p {
    margin-top: 0.25rem;
    font: 1.06rem / 1.2 var(--font-prose);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
  }
  li {
    display: grid;
    align-content: start;
    gap: 0.2rem;
    width: 6rem;
    justify-items: center;
    text-align: center;
  }
  .god {
    overflow-wrap: anywhere;
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.1;
  }
  small {
    color: var(--muted);
    line-height: 1.15;
  }
  .unseen {
    visibility: hidden;
  }
  .verdict {
    text-align: center;
  }
</style>
