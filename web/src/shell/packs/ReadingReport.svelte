<!-- How a file was read: its bad rows, what was guessed, and the means to correct that. -->
<script lang="ts">
  import { useTable } from '../../ui';
  import { plainWords } from '../../ui/naming';
  import { settings } from '../../ui/settings.svelte';
  import { explain } from '../net/api';
  import Switch from '../parts/Switch.svelte';
  import type { Reading, Remarks, Source } from '../wire.gen';
  import { t } from './text';

  interface Props {
    reading: Reading;
    busy: boolean;
    onchange: (choices: Partial<Source>) => void;
  }

  let { reading, busy, onchange }: Props = $props();

  const table = useTable();
  const guessed = $derived(reading.columns.some((column) => column.guessed));
  let open = $state(false);
  $effect(() => {
    if (guessed || reading.problem) open = true;
  });

  /** A translation's column is `riddle de`. */
  function nameOf(meaning: string) {
    const [column, language] = meaning.split(' ');
    const name = table.say.has(`pack-${column}`) ? table.say(`pack-${column}`) : plainWords(column);
    return language ? `${name} (${language})` : name;
  }

  /** A meaning that another column has is swapped with it, so one choice turns the cards round. */
  function assign(number: number, meaning: string) {
    const before = reading.columns.find((column) => column.number === number)!.meaning;
    const swaps = (other: string) => other && other === meaning && !reading.lists.includes(other);
    onchange({
      columns: reading.columns.map((column) => [
        column.number === number ? meaning : swaps(column.meaning) ? before : column.meaning,
        column.number,
      ]),
    });
  }
</script>

{#snippet lines({ count, first }: Remarks)}
  <ul>
    {#each first as line, index (index)}<li>{line[settings.language] ?? line.en}</li>{/each}
    {#if count > first.length}<li>{t('pack-and-more', { count: count - first.length })}</li>{/if}
  </ul>
{/snippet}

{#if reading.problem}<p class="warning" role="alert">{explain(reading.problem)}</p>{/if}
{#if reading.skipped.count}
  <div class="warning" role="alert">
    {t('pack-skipped', { count: reading.skipped.count })}
    {@render lines(reading.skipped)}
  </div>
{/if}
{#if reading.notes.count > 3}
  <details>
    <summary>{t('pack-notes')} ({reading.notes.count})</summary>
    <div class="muted">{@render lines(reading.notes)}</div>
  </details>
{:else if reading.notes.count}
  <div class="muted">{@render lines(reading.notes)}</div>
{/if}
{#if reading.encoding !== null}
  <label class="setting">
    <span>{t('pack-encoding')}<small>{t('pack-encoding.help')}</small></span>
    <select disabled={busy} bind:value={() => reading.encoding, (encoding) => onchange({ encoding })}>
      {#if !reading.encoding}<option value="">{t('pack-encoding.unknown')}</option>{/if}
      {#each Object.entries(reading.encodings) as [id, name] (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}
{#if reading.columns.length}
  <details bind:open>
    <summary>{t(guessed ? 'pack-columns.guessed' : 'pack-columns')}</summary>
    <div class="stack">
      {#each reading.columns as { number, title, sample, meaning } (number)}
        {const name = $derived(title || t('pack-column', { number }))}
        <label class="setting">
          <span dir="auto">{name}<small>{sample}</small></span>
          <select aria-label={name} disabled={busy} bind:value={() => meaning, (to) => assign(number, to)}>
            <option value="">{t('pack-leave-out')}</option>
            {#each new Set([...reading.meanings, meaning].filter(Boolean)) as each (each)}
              <option value={each}>{nameOf(each)}</option>
            {/each}
          </select>
        </label>
      {/each}
      {#if reading.header !== null}
        <Switch
          label={t('pack-has-header')}
          checked={reading.header}
          disabled={busy}
          onchange={(header) => onchange({ header })}
        />
      {/if}
    </div>
  </details>
{/if}

<style>
  .warning {
    padding-inline-start: 0.6rem;
    border-inline-start: 3px solid var(--bad);
  }
  ul {
    margin: 0;
    padding-inline-start: 1.2rem;
    overflow-wrap: anywhere;
  }
  summary {
    padding-block: 0.5rem;
  }
  .setting {
    flex-wrap: nowrap;
  }
  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  span[dir] small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  select {
    flex: none;
    width: 9.5rem;
  }
</style>
