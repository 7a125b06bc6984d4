<!-- An option that holds a list or a record, such as a house rule's values. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button, Sheet, useTable } from '../../ui';
  import { partsOf, resolved, same, type Schema } from '../houseRules/schema';
  import OnDemand from '../parts/OnDemand.svelte';
  import type { OptionInfo } from '../wire.gen';

  interface Props {
    name: string;
    label: string;
    help?: string;
    option: OptionInfo;
    value: unknown;
    /** Only the host has one. It gives whether the table took the value. */
    onchange?: (value: unknown) => Promise<boolean>;
  }

  let { name, label, help, option, value, onchange }: Props = $props();

  const table = useTable();
  const schema = $derived(option.schema as Schema);
  const advice = $derived(
    partsOf(resolved(schema.items || schema, schema))
      .map(([part]) => `option-${name}-${part}.help`)
      .filter(table.say.has),
  );
  let open = $state(false);
  // It outlives a refusal, and a sheet that was closed by a slip of the finger.
  let draft = $state.raw<unknown>();
  let form = $state<HTMLFormElement>();

  async function save() {
    if (form?.reportValidity() && (await onchange?.(draft ?? value))) [open, draft] = [false, undefined];
  }
</script>

<div class="setting" data-option={name}>
  <span>
    {label}{#if help}<small>{help}</small>{/if}
    {#if !same(value, option.default)}<strong class="changed">{t('changed')}</strong>{/if}
  </span>
  <Button
    size="small"
    aria-label="{t(onchange ? 'house-edit' : 'house-show')}: {label}"
    onclick={() => (open = true)}
  >
    {t(onchange ? 'house-edit' : 'house-show')}
  </Button>
</div>

{#snippet actions()}
  <Button onclick={() => (draft = option.default)}>{t('back-to-standard')}</Button>
  <Button kind="primary" onclick={save}>{t('house-apply')}</Button>
{/snippet}

<Sheet title={label} bind:open footer={onchange && actions}>
  <form class="stack" bind:this={form} onsubmit={(event) => event.preventDefault()}>
    {#if help}<p class="muted">
        {help}
        {#each onchange ? advice : [] as key (key)}{table.say(key)}{/each}
      </p>{/if}
    <OnDemand
      load={() => import('../houseRules/Value.svelte')}
      props={{
        schema,
        root: schema,
        value: (onchange && draft) ?? value,
        key: `option-${name}`,
        label,
        onchange: onchange && ((next: unknown) => (draft = next)),
      }}
    />
  </form>
</Sheet>

<style>
  .changed {
    color: var(--accent);
  }
</style>
