<!-- The seven in a line, each with this chapter's cards. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { cardsUnder, characterAt, portraitOf, POSITIONS, useMekhane } from '../view';

  /** `lit` is the position that is being told of. */
  let { lit }: { lit: number | null } = $props();

  const table = useMekhane();
  const { view, say } = $derived(table);
</script>

<ol class="plain" aria-label={say('book-cast')}>
  {#each POSITIONS as position (position)}
    {const dead = $derived(view.dead.includes(position))}
    <li class={{ dead, lit: position === lit }} data-position={position}>
      <p><b class="figure">{position}</b><bdi>{characterAt(table, position).name}</bdi></p>
      <div>
        <img class="face" src={portraitOf(table, position)} alt="" />
        {#if dead}
          <Icon name="tombstone" size="3rem" label={say('dead')} />
        {:else}
          {#each cardsUnder(view, position, view.chapter) as { card } (card)}
            <span><img src={table.picture(`tales-${card}`)} alt={table.reference.tales[card].name} /></span>
          {/each}
        {/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.5rem;
  }
  li {
    padding: 0.2rem 0.45rem 0.45rem;
    border-radius: 0.5rem;
    background: #0c0a0a99;
  }
  .lit {
    box-shadow: inset 0 0 0 0.12rem var(--accent);
  }
  p,
  div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: 1.2rem;
  }
  b {
    color: var(--gold);
  }
  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  div {
    gap: 0.2rem;
  }
  img {
    display: block;
    flex: none;
    width: 2.9rem;
    height: 4.6rem;
    border-radius: 0.25rem;
    box-shadow: -0.1rem 0 0.3rem #000;
  }
  .face {
    width: 4rem;
    object-fit: cover;
    object-position: 50% 32%;
  }
  /* Cards slide under one another when there are many. */
  span {
    min-width: 0;
    margin-inline-end: -0.2rem;
  }
  span:last-child {
    flex: none;
  }
  .dead,
  .dead b {
    color: #a39888;
  }
  .dead img {
    filter: grayscale(1) brightness(0.55);
  }
</style>
