<!-- The three ways that a plot can end, as a bar and in figures. -->
<script lang="ts">
  import { useTable } from '../../../ui';
  import { OUTCOMES, percentages, type Chances } from './odds';

  let { chances, brief = false }: { chances: Chances; brief?: boolean } = $props();

  const figures = $derived(percentages(chances));
  const table = useTable();
  const { say } = $derived(table);
</script>

<span class={['odds', { brief }]}>
  <span class="bar">
    {#each OUTCOMES as outcome (outcome)}<i class={outcome} style:flex-grow={chances[outcome]}></i>{/each}
  </span>
  <span class="figures">
    {#each OUTCOMES as outcome (outcome)}
      <span class={outcome}>
        <b class="figure" data-odds={outcome}>{figures[outcome]}</b>
        {say(`ui-odds-${outcome}`)}
      </span>
    {/each}
  </span>
</span>

<style>
  .odds {
    display: grid;
    gap: 0.2rem;
  }
  .bar {
    display: flex;
    overflow: hidden;
    height: 0.8rem;
    border-radius: 0.2rem;
  }
  i {
    background: currentColor;
  }
  i.quiet {
    opacity: 0.35;
  }
  i.detected {
    background: repeating-linear-gradient(135deg, currentColor 0 4px, #5a1410 4px 7px);
  }
  .success {
    color: var(--good);
  }
  .quiet {
    color: var(--muted);
  }
  .detected {
    color: var(--bad);
  }
  .figures {
    display: flex;
    justify-content: space-between;
    font-size: 0.8rem;
    line-height: 1.1;
    text-align: center;
  }
  b {
    display: block;
    font-size: 1.6rem;
  }
  .brief .bar {
    height: 0.35rem;
  }
  .brief .figures .quiet {
    display: none;
  }
  .brief b {
    display: inline;
    font-size: 1em;
  }
</style>
