<!-- Picks some of a field's values, and then confirms them. -->
<script lang="ts">
  import { Button, t, useTable, type Field } from '../../../ui';
  import Options from './Options.svelte';

  interface Props {
    field: Extract<Field, { kind: 'some_of' }>;
    title: string;
    onpick: (values: string[]) => void;
  }

  let { field, title, onpick }: Props = $props();

  const table = useTable();
  const values = $derived(field.values.map(String));
  let held = $state.raw<number[]>([]);

  /** Past the limit, the oldest pick gives way. */
  function toggle(index: number) {
    held = held.includes(index)
      ? held.filter((other) => other !== index)
      : [...held, index].slice(-field.max);
  }
</script>

<Options {values} {held} onpick={(_, index) => toggle(index)} />
<Button
  kind="primary"
  data-submit
  disabled={held.length < field.min || table.busy}
  onclick={() => onpick(held.map((index) => values[index]))}
>
  {#if held.length < field.min}
    {t(field.min === field.max ? 'choose-exactly' : 'choose-some', { min: field.min, max: field.max })}
  {:else}
    {held.length ? `${title} (${held.length})` : table.say('ui-keep-all')}
  {/if}
</Button>
