<!-- The seats in the order of play: who has the floor, each God's reserve, and who has passed. -->
<script lang="ts">
  import { Glyph, Icon, SeatMark, seatColour } from '../../../ui';
  import { teller, useMekhane } from '../view';

  const table = useMekhane();
  const { view, say } = $derived(table);
  const order = $derived(view.seats.map((_, index) => (view.fate + 1 + index) % view.seats.length));
</script>

<ul class="plain" aria-label={say('ui-seats')}>
  {#each order as seat (seat)}
    {const { reserve, passed } = $derived(view.seats[seat])}
    <li class={{ telling: seat === teller(view) }} style:--seat={seatColour(seat)} data-god={seat}>
      <SeatMark {seat} />
      <bdi>{say.seat(seat)}</bdi>
      {#if seat === view.fate}
        <Icon name="shears" label={say('role-fate')} />
      {:else if passed && view.phase === 'call'}
        <Glyph name="check" /><span class="sr-only">{say('ui-passed')}</span>
      {:else}
        <span class="reserve" role="img" aria-label={say('reserve-left', { count: reserve })}>
          {#each { length: reserve }}<i></i>{/each}
        </span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    justify-content: flex-end;
    gap: 0.3rem;
    min-width: 0;
  }
  li {
    display: flex;
    flex: 0 1 11rem;
    align-items: center;
    gap: 0.25rem;
    min-width: 0;
    padding: 0.25rem 0.35rem 0.25rem 0.25rem;
    border-radius: 0.4rem;
    background: #0c0a0a99;
  }
  .telling {
    background: #ffffff1c;
    box-shadow: inset 0 0 0 0.12rem var(--seat);
  }
  bdi {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .reserve {
    display: grid;
    gap: 0.12rem;
  }
  i {
    width: 0.7rem;
    height: 0.36rem;
    border-radius: 0.08rem;
    background: var(--accent);
  }
</style>
