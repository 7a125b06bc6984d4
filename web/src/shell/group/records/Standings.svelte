<!-- For each game: who has won how often, and the best wins where all play together. -->
<script lang="ts">
  import { lookOf } from '../../games';
  import { useServer } from '../../server.svelte';
  import { dateText } from '../../time';
  import { useGroup } from '../group.svelte';
  import { t } from '../text';
  import ResultRow from './ResultRow.svelte';

  const server = useServer();
  const group = useGroup();
  const { standings, best_wins } = $derived(group.page);
  const games = $derived([...new Set(standings.map(({ game }) => game))]);
</script>

{#each games as game (game)}
  {const scored = $derived(lookOf(game).scores ?? !server.game(game)?.cooperative)}
  <table>
    <caption class="figure" style:color={lookOf(game).accent}>{server.title(game) || game}</caption>
    <thead>
      <tr>
        <th scope="col">{t('standings.name')}</th>
        <th scope="col">{t('standings.wins')}</th>
        <th scope="col">{t('standings.played')}</th>
        {#if scored}<th scope="col">{t('standings.best')}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each standings.filter((row) => row.game === game) as { name, wins, played, best } (name)}
        <tr>
          <th scope="row"><bdi>{name}</bdi></th>
          <td>{wins}</td>
          <td>{played}</td>
          {#if scored}<td>{best}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if best_wins[game]}
    <h3 class="eyebrow">{t('best-wins')}</h3>
    <ol class="plain">
      {#each best_wins[game] as result (result.table)}
        <ResultRow
          {result}
          title={t('best-wins.title', { score: Math.max(...result.scores), date: dateText(result.at) })}
        />
      {/each}
    </ol>
  {/if}
{:else}
  <p class="muted">{t('no-results')}</p>
{/each}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  caption {
    text-align: start;
  }
  th,
  td {
    padding: 0.3rem 0 0.3rem 0.75rem;
    text-align: end;
  }
  th:first-child {
    width: 100%;
    padding-left: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
  thead th {
    color: var(--muted);
    font-size: 0.83rem;
    font-weight: 400;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
