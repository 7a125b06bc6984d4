<!-- The back of the card. It turns over, and tells the solution sentence by sentence. -->
<script lang="ts">
  import { Icon, SeatBadge, SeatMark, useTable } from '../../../ui';
  import { Fit } from '../../../ui/stage';
  import { isUnranked } from '../look';
  import { filmTitles, sameFilm } from '../story/film';
  import type { Case, Front, Solution, View } from '../types.gen';

  let { story, front, solution }: { story: Case; front: Front; solution: Solution } = $props();

  /** Seconds for the whole text. */
  const TELLING = 7;

  const table = useTable<View>();
  const { say } = $derived(table);
  const sentences = $derived(solution.text.split(/(.*?[.!?…]["”“»«]?\s+)/s).filter(Boolean));
  const delay = (index: number) =>
    0.6 + (TELLING * sentences.slice(0, index).join('').length) / solution.text.length;
  const named = $derived(
    story.film_guesses.filter(({ title }) => filmTitles(solution).some((film) => sameFilm(title, film))),
  );
</script>

<article class="paper" data-middle>
  <header>
    <h2 dir="auto" lang={table.lang(front, 'title')} data-excerpt>{front.title}</h2>
    {#if story.outcome}<strong class={story.outcome}>{say(`outcome-${story.outcome}`)}</strong>{/if}
  </header>
  <Fit most={3}>
    <p class="solution" dir="auto" lang={table.lang(solution, 'text')}>
      {#each sentences as sentence, index (index)}
        <span style:animation-delay="{delay(index)}s">{sentence}</span>
      {/each}
    </p>
    <p class="pictograms">
      {#each solution.pictograms as name, index (index)}<Icon {name} size="1.5em" />{/each}
    </p>
  </Fit>
  <footer>
    {#if solution.film === null}
      <p class="film"><Icon name="clapperboard" /> {say('which-film')}</p>
    {:else if solution.film}
      <p class="film">
        <Icon name="clapperboard" />
        <cite lang={table.lang(solution, 'film')}>{solution.film}</cite>
        {solution.year ?? ''}
      </p>
      {#each named as { seat } (seat)}
        <p class="seat"><Icon name="laurels" label={say('named-it')} /><SeatBadge {seat} bare /></p>
      {/each}
    {/if}
    {#each isUnranked(table.view) ? [] : story.paid as chips, seat (seat)}
      {#if chips}
        <p class="seat">
          <SeatMark {seat} /><span class="sr-only">{say('paid', { seat, chips })}</span>
          <b class="figure" aria-hidden="true">+{chips}</b>
        </p>
      {/if}
    {/each}
  </footer>
</article>

<style>
  article {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    padding: 1.25rem 2rem;
    animation: turn 700ms var(--ease);
  }
  header,
  footer,
  footer p {
    display: flex;
    align-items: center;
    gap: 0.3rem 0.5rem;
  }
  h2 {
    flex: 1;
    max-height: 2.4em;
    overflow: hidden;
    color: var(--blood);
    font-size: 2rem;
    line-height: 1.2;
  }
  strong {
    flex: none;
    padding: 0 0.6rem;
    border: 0.2rem solid;
    border-radius: 0.4rem;
    color: var(--blood);
    font-size: 1.6rem;
    letter-spacing: 0.06em;
    text-transform: uppercase;
    transform: rotate(5deg);
  }
  .solved {
    color: var(--good);
  }
  .solution {
    font: 1em / 1.17 var(--font-prose);
  }
  .pictograms {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    margin-top: 0.3em;
    color: var(--blood);
  }
  .solution span {
    animation: appear 700ms backwards;
  }
  footer {
    flex-wrap: wrap;
    column-gap: 1.25rem;
    font-size: 1.1rem;
  }
  .film {
    font: 600 1.5rem / 1.2 var(--font-display);
  }
  cite {
    font-style: normal;
  }
  .seat {
    max-width: 13rem;
  }
  @keyframes turn {
    from {
      transform: perspective(120rem) rotateY(-90deg);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
