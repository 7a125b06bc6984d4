<!-- Shares a total out between values, as a `split` field asks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';
  import { sum, type Value } from '../offers';
  import Stepper from './Stepper.svelte';

  interface Props {
    field: { total: number; values: Value[]; caps: number[] };
    /** One part for each of the field's values. */
    value: number[];
    name: (value: Value) => string;
    /** Drawn in place of a value's name. */
    row?: Snippet<[Value]>;
  }

  let { field, value = $bindable(), name, row }: Props = $props();

  const parts = $derived(field.caps.map((cap, index) => Math.min(cap, value[index] ?? 0)));
  const left = $derived(field.total - sum(parts));
</script>

<div class="split">
  {#each field.values as item, index (index)}
    <div class="share">
      <div class="who">
        {#if row}{@render row(item)}{:else}{name(item)}{/if}
      </div>
      <Stepper
        label={name(item)}
        max={Math.max(0, Math.min(field.caps[index], parts[index] + left))}
        bind:value={() => parts[index], (part) => (value = parts.with(index, part))}
      />
    </div>
  {/each}
  <p class="muted" role="status">{t('left-to-share', { count: left })}</p>
</div>

<style>
  .split {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.4rem;
  }
  .share {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  p {
    text-align: end;
  }
</style>
