<!-- How it ended, the lives saved or the story of the loss, the real men, and this device's record. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import type { Orchestra } from '../context.svelte';
  import { ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import { tally } from '../record';
  import Loss from './Loss.svelte';

  let { table }: { table: Orchestra } = $props();

  const DIFFICULTIES = ['easy', 'standard', 'hard'];
  const view = $derived(table.view);
  const say = $derived(table.say);
  const won = $derived(view.ending === 'killed');

  const rows = $derived(Object.keys(table.reference.conspirators).filter((id) => tally(id).played));
</script>

{#snippet cells(conspirator?: string)}
  {#each DIFFICULTIES as difficulty (difficulty)}
    {const { won, played } = $derived(tally(conspirator, difficulty))}
    <td>{played ? `${won} / ${played}` : '–'}</td>
  {/each}
{/snippet}

<div class="ending stack" data-ending={view.ending}>
  <div class="paper stack">
    <div class={['faces', { lost: !won }]}>
      {#each view.team as { id } (id)}<span title={say(`name-${id}`)}><Portrait {id} /></span>{/each}
    </div>
    <h3>{say(`ui-ending-${view.ending}.title`)}</h3>
    <p class="prose">{say(`ui-ending-${view.ending}`, { stage: view.stage })}</p>
    {#if won}
      <p class="lives">
        <b class="figure">{say('ui-lives', { lives: view.lives_saved })}</b>
        {say('ui-lives-saved')}
      </p>
    {:else}
      <Loss {table} />
    {/if}
    <p class="muted"><Icon name={ICONS.camp} /> {say('ui-remembrance')}</p>

    <details>
      <summary>{say('ui-fates')}</summary>
      {#each view.team as { id } (id)}
        {const { full_name: name, years, history, language } = $derived(table.reference.conspirators[id])}
        <p lang={language}><b>{name}, {years}.</b> {history}</p>
      {/each}
    </details>
  </div>
  {#if rows.length}
    <table>
      <caption class="eyebrow">{say('ui-record')}</caption>
      <thead>
        <tr>
          <th scope="col"><span class="sr-only">{say('ui-team')}</span></th>
          {#each DIFFICULTIES as difficulty (difficulty)}<th scope="col">
              {say(`option-difficulty.${difficulty}`)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        <tr><th scope="row">{say('ui-record-all')}</th>{@render cells()}</tr>
        {#each rows as id (id)}<tr><th scope="row">{say(`name-${id}`)}</th>{@render cells(id)}</tr>{/each}
      </tbody>
    </table>
  {/if}
</div>

<style>
  .paper {
    padding: 1rem;
    text-align: center;
  }
  h3 {
    font-size: 1.5rem;
  }
  .faces {
    display: flex;
    justify-content: center;
    gap: 0.3rem;
  }
  .faces span {
    width: 3.2rem;
    height: 3.2rem;
    border: 0.15rem solid #fffaf0;
    box-shadow: 0 1px 3px #0008;
  }
  .lost {
    filter: grayscale(1);
  }
  details {
    font-size: 0.9rem;
    text-align: start;
  }
  summary {
    padding-block: 0.6rem;
    cursor: pointer;
    font-weight: 650;
  }
  details p + p {
    margin-top: 0.5rem;
  }
  .lives b {
    display: block;
    font-size: 2.4rem;
    line-height: 1.1;
  }
  .muted {
    font-size: 0.88rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
    text-align: center;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  th {
    padding: 0.2rem;
  }
  [scope='row'] {
    text-align: start;
  }
</style>
