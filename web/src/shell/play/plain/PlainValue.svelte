<!-- Any part of a view: records as labelled panels, lists as rows of slips, a board as a grid. -->
<script lang="ts">
  import { Die, SeatBadge, useTable } from '../../../ui';
  import { isPiece } from './pieces';
  import { isGrid, labelOf, shownEntries, simple } from './plain';
  import PlainGrid from './PlainGrid.svelte';
  import PlainPiece from './PlainPiece.svelte';
  import PlainValue from './PlainValue.svelte';
  import { t } from './text';

  let { value, name, depth = 0 }: { value: unknown; name?: string; depth?: number } = $props();

  const table = useTable();
  const entries = $derived(depth ? Object.entries(value ?? {}) : shownEntries(value));

  function classOf(item: unknown): string {
    if (isPiece(item)) return item.piece === 'track' || (item.piece === 'hand' && item.cards) ? 'line' : '';
    return Array.isArray(item) ? 'line' : simple(item) ? 'slip paper' : 'record';
  }

  function word(item: unknown): string {
    if (item === null) return '–';
    if (table.say.has(`view-${name}.value`)) return table.say(`view-${name}.value`, { value: item });
    return typeof item === 'boolean' ? t(item ? 'yes' : 'no') : String(item);
  }
</script>

{#if name === 'seat' && typeof value === 'number' && table.seats[value]}
  <SeatBadge seat={value} />
{:else if simple(value)}
  <span class="figure" dir="auto">{word(value)}</span>
{:else if isPiece(value)}
  <PlainPiece piece={value} {name} />
{:else if name === 'seats' && depth === 1 && Array.isArray(value) && value.length === table.seats.length}
  <ol class="plain">
    {#each value as item, seat (seat)}
      <li class="record row"><SeatBadge {seat} /><PlainValue value={item} {name} depth={depth + 1} /></li>
    {/each}
  </ol>
{:else if name === 'dice' && Array.isArray(value) && value.every((face) => [1, 2, 3, 4, 5, 6].includes(face))}
  <div class="row">
    {#each value as face, index (index)}<Die value={face} />{/each}
  </div>
{:else if name === 'board' && depth === 1 && isGrid(value)}
  <PlainGrid rows={value} {word} />
{:else if Array.isArray(value)}
  <ol class="plain">
    {#each value as item, index (index)}
      <li class={classOf(item)}>
        <PlainValue value={item} {name} depth={depth + 1} />
      </li>
    {:else}
      <li class="muted">–</li>
    {/each}
  </ol>
{:else}
  <dl class="plain">
    {#each entries as [key, item] (key)}
      <div class={{ panel: depth === 0, whole: !simple(item) && (!isPiece(item) || !!classOf(item)) }}>
        <dt class="eyebrow">{labelOf(table.say, key)}</dt>
        <dd class="plain"><PlainValue value={item} name={key} depth={depth + 1} /></dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl,
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  dl > div {
    min-width: 0;
    padding-inline-end: 0.75rem;
  }
  .whole,
  .line {
    width: 100%;
  }
  .whole > dt {
    margin-bottom: 0.3rem;
  }
  .slip {
    display: grid;
    min-width: 2.75rem;
    min-height: 2.75rem;
    padding: 0.25rem 0.6rem;
    place-items: center;
  }
  .record {
    flex: 1 1 9rem;
    min-width: 0;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
  }
</style>
