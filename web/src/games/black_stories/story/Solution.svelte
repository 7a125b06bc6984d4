<!-- The back of the card, once it has been turned for everyone. -->
<script lang="ts">
  import { Coin, Icon, SeatBadge, useTable } from '../../../ui';
  import { isUnranked } from '../look';
  import Drawing from '../sketch/Drawing.svelte';
  import type { Case, Front, Solution, View } from '../types.gen';
  import { filmTitles, sameFilm } from './film';
  import ScrollCue from './ScrollCue.svelte';

  let { story, front, solution }: { story: Case; front: Front; solution: Solution } = $props();

  const table = useTable<View>();
  const films = $derived(filmTitles(solution));
  const guesses = $derived(story.film_guesses.filter(({ title }) => title));
</script>

<article class="solution paper" data-middle>
  <header>
    <h2 dir="auto" lang={table.lang(front, 'title')}>{front.title}</h2>
    {#if story.outcome}<strong class={story.outcome}>{table.say(`outcome-${story.outcome}`)}</strong>{/if}
  </header>
  <p class="muted riddle" dir="auto" lang={table.lang(front, 'riddle')}>{front.riddle}</p>
  {#if solution.pictograms.length}
    <p class="pictograms">
      {#each solution.pictograms as name, index (index)}<Icon {name} size="2.3rem" />{/each}
    </p>
  {/if}
  <div class="text">
    {#if story.kind === 'sketch'}<Drawing {story} />{/if}
    <p class="prose" dir="auto" lang={table.lang(solution, 'text')}>{solution.text}</p>
    <ScrollCue />
  </div>
  {#if solution.film !== ''}
    <p class="mark">
      <Icon name="clapperboard" size="1.7rem" />
      {#if solution.film === null}
        {table.say('which-film')}
      {:else}
        <cite lang={table.lang(solution, 'film')}>{solution.film}</cite>{solution.year ?? ''}
      {/if}
    </p>
    {#each guesses as { seat, title } (seat)}
      <p class="mark">
        <SeatBadge {seat} bare /> <q dir="auto">{title}</q>
        {#if films.some((film) => sameFilm(title, film))}<Icon
            name="laurels"
            label={table.say('named-it')}
          />{/if}
      </p>
    {/each}
  {:else if solution.origin === 'original'}
    <p class="mark stain"><Icon name="blood" size="1.5rem" /> {table.say('no-film')}</p>
  {/if}
  {#if story.paid.length > 1 && !isUnranked(table.view)}
    <ul class="plain row" aria-label={table.say('paid-out')}>
      {#each story.paid as chips, seat (seat)}
        {#if chips}
          <li class="mark">
            <SeatBadge {seat} bare />
            <Coin kind="chip" amount={chips} label={table.say('chips', { chips })} />
          </li>
        {/if}
      {/each}
    </ul>
  {/if}
</article>

<style>
  .solution {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.85rem 1rem;
    animation: turn 600ms var(--ease);
    text-align: start;
  }
  header,
  .mark,
  .pictograms {
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }
  header {
    justify-content: space-between;
  }
  h2 {
    font-size: 1.35rem;
  }
  strong {
    flex: none;
    padding: 0 0.45rem;
    border: 2px solid;
    border-radius: 0.3rem;
    color: var(--blood);
    letter-spacing: 0.06em;
    rotate: 5deg;
    text-transform: uppercase;
  }
  .mark {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .solved {
    color: var(--good);
  }
  .riddle {
    font: italic 1rem / 1.2 var(--font-prose);
  }
  .pictograms {
    flex-wrap: wrap;
    justify-content: space-evenly;
  }
  .pictograms,
  .stain {
    color: var(--blood);
  }
  cite {
    font-weight: 700;
  }
  ul {
    gap: 0.2rem 1rem;
    padding-top: 0.45rem;
    border-top: 1px solid var(--line);
  }
  /* On a phone the solution comes first, so that its ending is above the dock. */
  @container board (max-width: 43.99rem) or (max-height: 24rem) {
    .solution {
      gap: 0.35rem;
      padding: 0.6rem 0.75rem;
    }
    header,
    .text {
      order: -1;
    }
    .riddle,
    .pictograms {
      order: 1;
    }
    h2 {
      font-size: 1.15rem;
    }
    .prose {
      font-size: 1.08rem;
      line-height: 1.2;
    }
  }
  @keyframes turn {
    from {
      transform: perspective(60rem) rotateY(-90deg);
    }
  }
</style>
