<!-- The control for one field of an offer, of any kind. -->
<script lang="ts">
  import { t } from '../../text';
  import Button from './Button.svelte';
  import { nameOf, valueName } from '../naming';
  import { count, type Field, type Value } from '../offers';
  import Split from './Split.svelte';
  import Stepper from './Stepper.svelte';
  import { useTable } from '../table';
  import TextBox from './TextBox.svelte';

  interface Props {
    name: string;
    field: Field;
    value: unknown;
    onchange: (value: unknown) => void;
  }

  let { name, field, value, onchange }: Props = $props();

  const table = useTable();
  const label = $derived(nameOf(table.say, 'field', name));
  const word = (item: Value) => valueName(table.say, name, item);
</script>

<fieldset class="plain" data-field={name} data-kind={field.kind}>
  <legend class="eyebrow">
    {label}
    {#if field.kind === 'some_of'}· {t(field.min === field.max ? 'choose-exactly' : 'choose-some', {
        ...field,
      })}{/if}
  </legend>
  {#if field.kind === 'one_of'}
    <div class="row">
      {#each field.values as item, index (index)}
        <Button pressed={item === value} onclick={() => onchange(item)}>{word(item)}</Button>
      {/each}
    </div>
  {:else if field.kind === 'some_of'}
    {const chosen = $derived(value as Value[])}
    <div class="row">
      {#each field.values as item, index (index)}
        {const pressed = $derived(count(field.values.slice(0, index), item) < count(chosen, item))}
        <Button
          {pressed}
          disabled={!pressed && chosen.length >= field.max}
          onclick={() =>
            onchange(pressed ? chosen.toSpliced(chosen.lastIndexOf(item), 1) : [...chosen, item])}
        >
          {word(item)}
        </Button>
      {/each}
    </div>
    {#if chosen.length > 1}<p class="muted">{chosen.map(word).join(' → ')}</p>{/if}
  {:else if field.kind === 'range'}
    <Stepper {label} min={field.min} max={field.max} bind:value={() => value as number, onchange} />
  {:else if field.kind === 'split'}
    <Split {field} name={word} bind:value={() => value as number[], onchange} />
  {:else}
    <TextBox {label} max={field.max} rows={2} bind:value={() => value as string, onchange} />
  {/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
  }
  legend {
    margin-bottom: 0.3rem;
    padding: 0;
  }
</style>
