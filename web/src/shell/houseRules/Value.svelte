<!-- Shows or edits any part of an option's value, from its schema. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button, Icon, useTable } from '../../ui';
  import { plainWords } from '../../ui/naming';
  import { blank, partsOf, resolved, withPart, type Schema } from './schema';
  import Value from './Value.svelte';

  interface Props {
    schema: Schema;
    root: Schema;
    value: unknown;
    /** Its message in the catalogue: `option-<name>`, then `-<part>` for each step down. */
    key: string;
    label: string;
    /** Tells it apart from the same part of other entries, for a screen reader. */
    place?: string;
    /** The entry above has already named the parts. */
    terse?: boolean;
    onchange?: (value: unknown) => void;
  }

  let { schema: given, root, value, key, label, place = '', terse = false, onchange }: Props = $props();

  const table = useTable();
  const schema = $derived(resolved(given, root));
  const parts = $derived(partsOf(schema));
  const name = $derived(`${label} ${place}`.trim());
  const byWords = new Intl.Collator(undefined, { numeric: true }).compare;

  function word(item: unknown): string {
    if (table.say.has(`${key}.value`)) return table.say(`${key}.value`, { value: item });
    if (typeof item === 'boolean') return t(item ? 'yes' : 'no');
    return schema.enum ? plainWords(String(item)) : String(item ?? '–');
  }
</script>

{#if parts.length}
  <div class={['parts', { many: parts.length > 2 }]}>
    {#each parts as [part, inner] (part)}
      {const id = $derived(`${key}-${part}`)}
      {const title = $derived(table.say.has(id) ? table.say(id) : plainWords(part))}
      <div>
        {#if !terse || parts.length > 2}<span class="eyebrow" aria-hidden={!!onchange}>{title}</span>{/if}
        <Value
          schema={inner}
          {root}
          value={(value as Record<string, unknown> | null)?.[part]}
          key={id}
          label={title}
          {place}
          onchange={onchange && ((next) => onchange(withPart(value, part, next)))}
        />
      </div>
    {/each}
  </div>
{:else if schema.items}
  {const list = $derived((value ?? []) as unknown[])}
  {const items = $derived(schema.items)}
  {const fixed = $derived(schema.minItems !== undefined && schema.minItems === schema.maxItems)}
  <ol class="plain">
    {#each list as item, index (index)}
      <li>
        <span class="number muted" aria-hidden="true">{index + 1}</span>
        <Value
          schema={items}
          {root}
          value={item}
          {key}
          {label}
          place={`${place} ${index + 1}`.trim()}
          terse={index > 0}
          onchange={onchange && ((next) => onchange(list.with(index, next)))}
        />
        {#if onchange && !fixed}
          <Button
            kind="quiet"
            glyph="close"
            label={t('house-remove', { number: index + 1 })}
            disabled={list.length <= (schema.minItems ?? 0)}
            onclick={() => onchange(list.toSpliced(index, 1))}
          />
        {/if}
      </li>
    {/each}
  </ol>
  {#if onchange && !fixed}
    <Button
      glyph="plus"
      disabled={list.length >= (schema.maxItems ?? Infinity)}
      onclick={() => onchange([...list, blank(items, root)])}
    >
      {t('house-add')}
    </Button>
  {/if}
{:else}
  <div class="one">
    {#if key.endsWith('-icon') && /^[a-z0-9-]+$/.test(String(value))}<Icon
        name={String(value)}
        size="1.6rem"
      />{/if}
    {#if !onchange}
      <strong dir="auto">{word(value)}</strong>
    {:else if schema.enum}
      <select aria-label={name} bind:value={() => value, onchange}>
        {#each schema.enum.toSorted((a, b) => byWords(word(a), word(b))) as each (each)}
          <option value={each}>{word(each)}</option>
        {/each}
      </select>
    {:else if schema.type === 'boolean'}
      <input type="checkbox" aria-label={name} bind:checked={() => !!value, onchange} />
    {:else if schema.type === 'string'}
      <input
        aria-label={name}
        dir="auto"
        autocapitalize="none"
        required={!!schema.minLength}
        maxlength={schema.maxLength}
        bind:value={() => value, onchange}
      />
    {:else}
      <input
        type="number"
        aria-label={name}
        required={!given.anyOf}
        min={schema.minimum}
        max={schema.maximum}
        step={schema.type === 'integer' ? 1 : 'any'}
        bind:value={() => value, onchange}
      />
    {/if}
  </div>
{/if}

<style>
  li {
    display: flex;
    align-items: flex-end;
    gap: 0.5rem;
    padding-block: 0.3rem;
    border-bottom: 1px solid var(--line);
  }
  .number {
    flex: none;
    align-self: center;
    width: 1.2rem;
    text-align: end;
  }
  .parts {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: end;
    gap: 0.25rem 0.5rem;
  }
  .many {
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
  }
  .one {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-width: 0;
  }
  .one > :global(svg) {
    flex: none;
  }
  select,
  input:not([type='checkbox']) {
    width: 100%;
    min-width: 0;
  }
</style>
