<!-- What is left to choose of an offer, given the pieces that have been tapped. -->
<script lang="ts">
  import { Button, FieldControl, nameOf, OfferControl, useTable } from '../../../ui';
  import { initial } from '../../../ui/offers';
  import type { Tappable } from './taps';
  import { t } from './text';

  let { offer, name, field, ids }: Tappable & { ids: string[] } = $props();

  const table = useTable();
  const others = $derived(Object.entries(offer.fields).filter(([other]) => other !== name));
  let given = $state.raw<Record<string, unknown>>({});
  const values = $derived(
    Object.fromEntries(others.map(([key, other]) => [key, given[key] ?? initial(other)])),
  );
</script>

{#if field.kind === 'some_of'}
  {#each ids.length || !field.min ? others : [] as [key, other] (key)}
    {#if other.kind !== 'one_of' || other.values.length > 1}
      <FieldControl
        name={key}
        field={other}
        value={values[key]}
        onchange={(value) => (given = { ...given, [key]: value })}
      />
    {/if}
  {/each}
  <Button kind="primary" move={{ ...values, [name]: ids, verb: offer.verb }}>
    {nameOf(table.say, 'verb', offer.verb)} ·
    {ids.length >= field.min && ids.length <= field.max && ids.length
      ? ids.length
      : t(field.min === field.max ? 'choose-exactly' : 'choose-some', { ...field })}
  </Button>
{:else if ids.length === 1 && field.values.includes(ids[0])}
  <OfferControl offer={{ ...offer, fields: { ...offer.fields, [name]: { ...field, values: ids } } }} />
{/if}
