<!-- Pawns stand to the left of a space, and leaders above it. Each is one element, so it glides as it moves. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { colourOf, ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import { PLACES } from './places';
  import { spot } from './sheet';

  const SHORT: Record<string, string> = {
    himmler: 'Him',
    hess: 'Hes',
    goering: 'Gör',
    goebbels: 'Gbl',
    bormann: 'Bor',
  };

  const board = useBoard();
  const { table } = board;

  /** In em from the middle of the space. Hitler has the top row to himself. */
  function rank(leader: string, space: string): { offset: string; short: boolean } {
    const deputies = board.leadersAt(space).filter((one) => one !== 'hitler');
    const rows = Math.ceil(deputies.length / 3);
    const index = deputies.indexOf(leader);
    const row = index < 0 ? rows : Math.floor(index / 3);
    const across = index < 0 ? 0 : (index % 3) - (Math.min(3, deputies.length - row * 3) - 1) / 2;
    return { offset: `${across * 1.75}em, ${-1.6 - row * 0.98}em`, short: index >= 0 && deputies.length > 1 };
  }

  function huddle(id: string, space: string): string {
    const here = board.teamAt(space);
    const index = here.indexOf(id);
    const deep = here.length > 4 ? 3 : 2;
    const column = Math.floor(index / deep);
    const inColumn = Math.min(deep, here.length - column * deep);
    return `${-1.9 - column * 1.45}em, ${((index % deep) - (inColumn - 1) / 2) * 1.6 - 0.45}em`;
  }
</script>

<div aria-hidden="true">
  {#each Object.entries(table.view.leaders) as [leader, space] (leader)}
    {const { offset, short } = $derived(rank(leader, space))}
    <span
      class="piece"
      style={spot(PLACES[space])}
      style:transform="translate({offset})"
      data-leader={leader}
    >
      <span class={['leader', { hitler: leader === 'hitler' }]}>
        {#if leader === 'hitler'}<Icon name={ICONS.target} size="1em" />{/if}
        {short ? SHORT[leader] : board.name(leader)}
      </span>
    </span>
  {/each}
  {#each table.view.team.filter(({ space }) => space in PLACES) as { id, space } (id)}
    <span
      class={['piece', { active: id === table.view.active }]}
      style={spot(PLACES[space])}
      style:transform="translate({huddle(id, space)})"
      data-pawn={id}
      data-at={space}
    >
      <span class="pawn">
        <Portrait {id} />
        <b style:background={colourOf(id)}>{board.name(id).slice(0, 2)}</b>
      </span>
    </span>
  {/each}
</div>

<style>
  .piece {
    position: absolute;
    pointer-events: none;
    transition: 0.75s ease-in-out;
    transition-property: left, top, transform;
  }
  .piece > span {
    position: absolute;
    translate: -50% -50%;
  }
  .leader {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.08em 0.35em;
    border-radius: 0.15em;
    background: #181514;
    box-shadow:
      0 0 0 1px #efe4cb99,
      0 0.15em 0.25em #0008;
    color: #f1e9da;
    font-size: 0.7em;
    font-weight: 650;
    line-height: 1.15;
    white-space: nowrap;
  }
  .hitler {
    background: var(--blood);
    color: #fff;
    font-size: 0.78em;
  }
  .pawn {
    width: 1.6em;
    height: 1.6em;
    border: 0.1em solid #211a14;
    border-radius: 50%;
    box-shadow: 0 0.15em 0.25em #0009;
  }
  .active {
    z-index: 1;
  }
  .active .pawn {
    box-shadow:
      0 0 0 0.12em #fff,
      0 0.2em 0.45em #000;
    scale: 1.15;
  }
  b {
    position: absolute;
    bottom: -0.35em;
    left: -0.3em;
    padding: 0 0.2em;
    border: 1px solid #211a14;
    border-radius: 0.4em;
    color: #000;
    font-size: 0.55em;
    line-height: 1.1;
    white-space: nowrap;
  }
</style>
