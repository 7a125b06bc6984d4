<!-- The living side by side: as the story opens, with who they are; as Fate chooses, with their last cards. -->
<script lang="ts">
  import { Fit } from '../../../ui/stage';
  import { cardsUnder, characterAt, portraitOf, POSITIONS, titleOf, useMekhane } from '../view';

  const table = useMekhane();
  const { view, reference } = $derived(table);
  const living = $derived(POSITIONS.filter((position) => !view.dead.includes(position)));
  const { location, danger } = $derived(view.stage);
</script>

<div class="lineup" data-lineup>
  {#if !view.chapter}
    <div class="setting">
      <img src={table.picture(`locations-${location}`)} alt={reference.locations[location].description} />
      <Fit most={3.4}><h3>{titleOf(table)}</h3></Fit>
      <img src={table.picture(`dangers-${danger}`)} alt={reference.dangers[danger].description} />
    </div>
  {/if}
  <ol class="plain" aria-label={table.say('book-cast')}>
    {#each living as position, index (position)}
      {const { name, trade } = $derived(characterAt(table, position))}
      {const cards = $derived(cardsUnder(view, position, view.chapter).slice(-3))}
      <li style:animation-delay="{index * 120}ms" data-position={position}>
        <img src={portraitOf(table, position)} alt="" />
        <h4><b>{position}</b> {name}</h4>
        {#if !view.chapter}<p class="muted">{trade}</p>{/if}
        {#each cards as { card } (card)}<p class="card">{reference.tales[card].name}</p>{/each}
      </li>
    {/each}
  </ol>
</div>

<style>
  .lineup {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.75rem;
    text-align: center;
  }
  .setting {
    display: flex;
    align-self: center;
    gap: 2rem;
    width: 62rem;
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 8;
    border-radius: 0.5rem;
    box-shadow: var(--shadow);
  }
  .setting img {
    flex: none;
    width: 8.4rem;
  }
  h3 {
    color: var(--accent);
    font-size: 1em;
  }
  ol {
    display: flex;
    justify-content: center;
    gap: 0.8rem;
  }
  li {
    flex: 0 1 13rem;
    min-width: 0;
    animation: appear 500ms backwards;
    font-size: 1.1rem;
    line-height: 1.15;
  }
  .setting + ol img {
    aspect-ratio: 5 / 6.5;
    object-fit: cover;
    object-position: 50% 20%;
  }
  h4 {
    margin-block: 0.4rem 0.2rem;
    font-size: 1.4rem;
  }
  b {
    color: var(--gold);
    font-weight: inherit;
  }
  .card {
    margin-top: 0.3rem;
    padding: 0.3rem;
    border-radius: 0.3rem;
    background: var(--paper);
    color: var(--ink);
    font-weight: 600;
  }
  @keyframes appear {
    from {
      opacity: 0;
      transform: translateY(1.5rem);
    }
  }
</style>
