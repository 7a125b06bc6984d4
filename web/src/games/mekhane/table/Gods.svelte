<!-- The seats in the order of play, with their reserves, and who has the floor. Names wrap rather than shrink. -->
<script lang="ts">
  import { Glyph, Icon, SeatMark } from '../../../ui';
  import { teller, useMekhane } from '../view';

  /** `listed` gives each seat a line, with its role or reserve in words. */
  let { listed = false }: { listed?: boolean } = $props();

  const table = useMekhane();
  const view = $derived(table.view);
  const order = $derived(view.seats.map((_, index) => (view.fate + 1 + index) % view.seats.length));
  const telling = $derived(teller(view));
</script>

<ul class={['plain', { listed }]} aria-label={table.say('ui-seats')}>
  {#each order as seat (seat)}
    {const { reserve, passed } = $derived(view.seats[seat])}
    <li data-god={listed ? undefined : seat} class={{ telling: seat === telling }}>
      <SeatMark {seat} />
      <bdi>{table.say.seat(seat)}</bdi>
      <span class={listed ? 'muted' : 'sr-only'}>
        {seat === view.fate ? table.say('role-fate') : table.say('reserve-left', { count: reserve })}
      </span>
      {#if seat === view.fate}
        <Icon name="shears" />
      {:else if passed && view.phase === 'call'}
        <Glyph name="check" /><span class="sr-only">{table.say('ui-passed')}</span>
      {:else}
        <span class="reserve">
          {#each [1, 2, 3] as card (card)}<i class={{ spent: card > reserve }}></i>{/each}
        </span>
      {/if}
      {#if seat === telling}<span class="sr-only">{table.say('ui-telling')}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    font-size: 0.85rem;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.1rem 0.5rem 0.1rem 0.3rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
  }
  bdi {
    flex: auto;
    min-width: 0;
    overflow-wrap: anywhere;
    font-weight: 600;
  }
  .muted {
    flex: none;
  }
  .telling {
    border-color: var(--accent);
    box-shadow:
      0 0 0 1px var(--accent),
      0 0 0.6rem var(--accent);
  }
  .reserve {
    display: flex;
    flex: none;
    gap: 1px;
  }
  i {
    width: 0.36em;
    height: 0.7em;
    border: 1px solid var(--warn);
    border-radius: 1px;
    background: var(--warn);
  }
  .spent {
    border-color: var(--line-strong);
    background: none;
  }
  .listed {
    display: grid;
    font-size: 1rem;
  }
  .listed li {
    padding: 0.35rem 0.6rem;
  }
</style>
