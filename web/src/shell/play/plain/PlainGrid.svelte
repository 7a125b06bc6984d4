<!-- A list of equal rows. Its cells count from 0, row by row, and are tapped where an offer names them. -->
<script lang="ts">
  import { useTable, valueName } from '../../../ui';
  import { cellOffer } from './plain';
  import { t } from './text';

  let { rows, word }: { rows: unknown[][]; word: (item: unknown) => string } = $props();

  const table = useTable();
  const offer = $derived(cellOffer(table.prompt));
</script>

<div class="grid" style:--columns={rows[0].length} style:--rows={rows.length}>
  {#each rows.flat() as item, cell (cell)}
    {const text = $derived(item === null || item === '' ? '' : word(item))}
    {const free = $derived(!!offer?.cells.includes(cell) && !table.busy)}
    <button
      type="button"
      class="paper"
      data-cell={cell}
      aria-label="{valueName(table.say, 'cell', cell)}: {text || t('empty-cell')}"
      aria-disabled={!free}
      onclick={() => free && offer && table.play({ verb: offer.verb, cell })}
    >
      {#key text}<span class={{ sign: [...text].length < 3 }}>{text}</span>{/key}
    </button>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3rem;
    width: min(100%, max(12rem, 62cqh) * var(--columns) / var(--rows));
    margin-inline: auto;
    container-type: inline-size;
  }
  .paper {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    padding: 0;
    overflow: hidden;
    border: 0;
    font-family: var(--font-display);
  }
  [aria-disabled='false'] {
    box-shadow: inset 0 0 0 3px var(--accent);
    cursor: pointer;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  .sign {
    animation: land 200ms var(--ease);
    font-size: calc(55cqw / var(--columns));
    line-height: 1;
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }
</style>
