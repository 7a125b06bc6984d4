<!-- How it ended, and what became of the real men. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { Fit } from '../../../ui/stage';
  import { useBoard } from '../context.svelte';
  import Loss from '../ending/Loss.svelte';
  import { ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';

  const { table } = useBoard();
  const { view, say } = $derived(table);
  const won = $derived(view.ending === 'killed');
</script>

<div class={['finale', { lost: !won }]} data-ending={view.ending}>
  <div class="paper">
    <Fit most={1.7}>
      <h2>{say(`ui-ending-${view.ending}.title`)}</h2>
      <p class="how">{say(`ui-ending-${view.ending}`, { stage: view.stage })}</p>
      {#if won}
        <p class="lives">
          <b class="figure">{say('ui-lives', { lives: view.lives_saved })}</b>
          {say('ui-lives-saved')}
        </p>
      {:else}
        <Loss {table} />
      {/if}
      <p class="remembrance muted"><Icon name={ICONS.camp} /> {say('ui-remembrance')}</p>
    </Fit>
  </div>
  <Fit most={1.4}>
    <ul class="plain" aria-label={say('ui-fates')}>
      {#each view.team as { id }, index (id)}
        {const { full_name: name, years, history, language } = $derived(table.reference.conspirators[id])}
        <li style:animation-delay="{1 + index * 0.7}s">
          <span class="photo"><Portrait {id} /></span>
          <p lang={language}><b class="figure">{name}, {years}</b>{history}</p>
        </li>
      {/each}
    </ul>
  </Fit>
</div>

<style>
  .finale {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: 2.5rem;
  }
  .paper {
    display: flex;
    padding: 1.5rem 2.5rem;
    animation: appear 1s;
    line-height: 1.25;
    text-align: center;
  }
  .paper :global(dl) {
    font-size: 1em;
  }
  h2 {
    font-size: 2em;
  }
  .how {
    margin-block: 0.4em 0.7em;
    font: 1.2em / 1.15 var(--font-prose);
  }
  b {
    display: block;
  }
  .lives b {
    font-size: 3em;
    line-height: 1.1;
  }
  .remembrance {
    margin-top: 1em;
    font-size: max(1rem, 0.75em);
  }
  li {
    display: flex;
    align-items: center;
    gap: 1rem;
    padding-block: 0.4em;
    animation: appear 1s backwards;
    line-height: 1.2;
  }
  li b {
    color: var(--accent);
  }
  .photo {
    flex: none;
    width: 5rem;
    height: 5rem;
    border: 0.2rem solid #fffaf0;
  }
  .lost .photo {
    filter: grayscale(1);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
