<!-- Plays any one offer: a button where it holds no choice, a row of them for one choice, else a form. -->
<script lang="ts">
  import Button from './Button.svelte';
  import FieldControl from './FieldControl.svelte';
  import { nameOf, valueName } from '../naming';
  import { allows, count, initial, legal, type Field, type Move, type Offer, type Value } from '../offers';
  import { useTable } from '../table';

  interface Props {
    offer: Offer;
    aside?: boolean;
    /** Takes the move in place of the table. */
    send?: (move: Move) => Promise<boolean>;
  }

  let { offer, aside = false, send }: Props = $props();

  const table = useTable();
  const fields = $derived(Object.entries(offer.fields));
  const fixed = $derived(fields.filter(([, field]) => settled(field)));
  const open = $derived(fields.filter(([, field]) => !settled(field)));
  const details = $derived(
    fixed.map(([name, field]) => {
      const value = initial(field) as Value;
      const bare = typeof value !== 'string' && !table.say.has(`field-${name}.value`);
      return (bare ? `${nameOf(table.say, 'field', name)} ` : '') + valueName(table.say, name, value);
    }),
  );
  const title = $derived([nameOf(table.say, 'verb', offer.verb), ...details].join(' · '));
  const subject = $derived(fixed.map(([, field]) => field.kind === 'one_of' && field.values[0]));
  const draft = $derived(table.draft<Record<string, unknown>>(`offer:${offer.verb}:${subject}`, {}));
  const move: Move = $derived({
    ...Object.fromEntries(fields.map(([name, field]) => [name, fitted(field, draft.value[name])])),
    verb: offer.verb,
  });

  function settled(field: Field): boolean {
    return field.kind === 'one_of'
      ? field.values.length === 1
      : field.kind === 'range' && field.min === field.max;
  }

  /** What is left of a draft after the offer has changed under it. */
  function fitted(field: Field, kept: unknown): unknown {
    if (field.kind === 'text') return typeof kept === 'string' ? kept : '';
    if (field.kind === 'some_of' && Array.isArray(kept))
      return kept.filter((item, index) => count(kept.slice(0, index), item) < count(field.values, item));
    if (field.kind === 'split' && Array.isArray(kept))
      return field.caps.map((cap, index) => Math.min(cap, kept[index] ?? 0));
    return allows(field, kept) ? kept : initial(field);
  }

  async function play(chosen: Move) {
    const used = draft;
    if (await (send ?? (aside ? table.playAside : table.play))(chosen)) used.clear();
  }
</script>

{#snippet button(chosen: Move, words: string, kind: 'primary' | 'normal')}
  <Button
    {kind}
    data-verb={offer.verb}
    disabled={!legal([offer], chosen)}
    aria-disabled={table.busy || !legal([offer], chosen)}
    onclick={() => play(chosen)}
  >
    {words}
  </Button>
{/snippet}

{#if open.length === 0}
  {@render button(move, title, offer.standing || aside || send ? 'normal' : 'primary')}
{:else}
  {const [name, field] = $derived(open[0])}
  <div class="offer panel stack" role="group" aria-label={title} data-offer={offer.verb}>
    {#if open.length === 1 && field.kind === 'one_of'}
      <strong>{title}</strong>
      <div class="row">
        {#each field.values as value, index (index)}
          {@render button({ ...move, [name]: value }, valueName(table.say, name, value), 'normal')}
        {/each}
      </div>
    {:else}
      <strong>{title}</strong>
      <div class="fields">
        {#each open as [name, field] (name)}
          <FieldControl
            {name}
            {field}
            value={move[name]}
            onchange={(value) => (draft.value = { ...draft.value, [name]: value })}
          />
        {/each}
      </div>
      {@render button(move, nameOf(table.say, 'verb', offer.verb), 'primary')}
    {/if}
  </div>
{/if}

<style>
  .offer {
    flex: 1 1 18rem;
    gap: 0.5rem;
    min-width: 0;
  }
  strong {
    font: 600 1.05rem var(--font-display);
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.25rem;
  }
  .fields > :global(:not([data-kind='range'])) {
    width: 100%;
  }
</style>
