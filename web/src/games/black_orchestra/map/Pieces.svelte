<!-- Pawns stand to the left of a space, and leaders above it. Each is one element, so it glides as it moves. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { colourOf, ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import { PLACES } from './places';
  import { shiftTo } from './sheet';

  interface Props {
    far: boolean;
    /** Pieces at a space that this refuses are hidden. */
    shows?: (space: string) => boolean;
    /** Leaders who stand together share one tag, since a second row can cover the name above. */
    oneRow?: boolean;
  }

  let { far, shows = () => true, oneRow }: Props = $props();

  /** Where one to four pawns stand, in em from the middle of the space: clear of every name and neighbour. */
  const STANDS = [
    ['-2.05em, -0.1em'],
    ['-1.8em, -0.5em', '-1.8em, 0.6em'],
    ['-1.7em, -0.5em', '-1.7em, 0.6em', '-2.7em, 0.05em'],
    ['-1.7em, -0.5em', '-1.7em, 0.6em', '-2.8em, -0.5em', '-2.8em, 0.6em'],
  ];
  const SHORT: Record<string, string> = {
    himmler: 'Him',
    hess: 'Hes',
    goering: 'Gör',
    goebbels: 'Gbl',
    bormann: 'Bor',
  };

  const board = useBoard();
  const { table } = board;

  /** In em from the middle of the space. Hitler has the top row to himself. Two rows hold whole names. */
  function rank(leader: string, space: string): { offset: string; name: string } {
    const here = board.leadersAt(space);
    if (oneRow) {
      const first = here.includes('hitler') ? 'hitler' : here[0];
      const others = here.length > 1 ? ` +${here.length - 1}` : '';
      return { offset: '0, -1.65em', name: leader === first ? board.name(leader) + others : '' };
    }
    const perRow = here.length > 2 ? 3 : 1;
    const deputies = here.filter((one) => one !== 'hitler');
    const rows = Math.ceil(deputies.length / perRow);
    const index = deputies.indexOf(leader);
    const row = index < 0 ? rows : Math.floor(index / perRow);
    const across =
      index < 0 ? 0 : (index % perRow) - (Math.min(perRow, deputies.length - row * perRow) - 1) / 2;
    return {
      offset: `${across * 1.95}em, ${-1.65 - row * 1.05}em`,
      name: index >= 0 && here.length > 2 ? SHORT[leader] : board.name(leader),
    };
  }

  /** Of five, two share the last stand, which shows their number. The active one and the reader's are seen. */
  function stand(
    id: string,
    space: string,
  ): { offset: string; alone: boolean; pooled: boolean; under: boolean } {
    const first = [table.view.active, ...board.mine.map((one) => one.id)];
    const here = board.teamAt(space);
    if (here.length > STANDS.length) here.sort((one, other) => +first.includes(other) - +first.includes(one));
    const stands = STANDS[Math.min(here.length, STANDS.length) - 1];
    const index = Math.min(here.indexOf(id), stands.length - 1);
    const pooled = here.length > stands.length && index === stands.length - 1;
    return { offset: stands[index], alone: here.length === 1, pooled, under: here.indexOf(id) > index };
  }
</script>

<div aria-hidden="true">
  {#each Object.entries(table.view.leaders) as [leader, space] (leader)}
    {const { offset, name } = $derived(rank(leader, space))}
    <span
      class="piece"
      style:transform="{shiftTo(PLACES[space])} translate({offset})"
      style:opacity={shows(space) && name ? undefined : 0}
      data-leader={leader}
    >
      <span class={['leader', { hitler: leader === 'hitler' }]}>
        {#if leader === 'hitler'}<Icon name={ICONS.target} size="1em" />{/if}
        {name}
      </span>
    </span>
  {/each}
  {#each table.view.team.filter(({ space }) => space in PLACES) as { id, space } (id)}
    {const { offset, alone, pooled, under } = $derived(stand(id, space))}
    <span
      class={['piece', { active: id === table.view.active }]}
      style:transform="{shiftTo(PLACES[space])} translate({offset})"
      style:opacity={shows(space) && !under ? undefined : 0}
      data-pawn={id}
      data-at={space}
    >
      <span class={['pawn', { alone }]} style:background={pooled ? 'var(--paper)' : colourOf(id)}>
        {#if alone || far}<Portrait {id} />{:else}<b>{pooled ? '+2' : board.name(id).slice(0, 2)}</b>{/if}
      </span>
    </span>
  {/each}
</div>

<style>
  .piece {
    position: absolute;
    inset: 0;
    pointer-events: none;
    transition: 0.75s ease-in-out;
    transition-property: transform, opacity;
  }
  .piece > span {
    position: absolute;
    translate: -50% -50%;
  }
  .leader {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0 0.3em;
    border-radius: 0.15em;
    background: #181514;
    box-shadow:
      0 0 0 1px #efe4cb99,
      0 0.15em 0.25em #0008;
    color: #f1e9da;
    font-size: max(0.7em, var(--least));
    font-weight: 650;
    line-height: 1.15;
    white-space: nowrap;
  }
  .hitler {
    background: var(--blood);
    color: #fff;
    font-size: max(0.78em, var(--least));
  }
  .pawn {
    display: grid;
    width: 1.15em;
    height: 1.15em;
    border-radius: 0.35em;
    box-shadow:
      0 0 0 1px #211a14,
      0 0.15em 0.25em #0009;
    color: #000;
    grid-template: 100% / 100%;
    line-height: 1;
    place-items: center;
  }
  .pawn b {
    font-size: max(0.7em, var(--least));
    letter-spacing: -0.04em;
  }
  .alone {
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
  }
  .active {
    z-index: 1;
  }
  .active .pawn {
    box-shadow:
      0 0 0 1px #211a14,
      0 0 0 2px #fff;
  }
</style>
