<script lang="ts">
  import { t } from '../../text';
  import Button from './Button.svelte';

  interface Props {
    value: number;
    min?: number;
    max: number;
    label: string;
    onchange?: (value: number) => void;
  }

  let { value = $bindable(), min = 0, max, label, onchange }: Props = $props();

  function set(wanted: number) {
    const next = Math.max(min, Math.min(max, Math.round(wanted) || 0));
    value = next;
    onchange?.(next);
    return next;
  }
</script>

<span class="stepper">
  <Button
    glyph="minus"
    label={t('less', { what: label })}
    disabled={value <= min}
    onclick={() => set(value - 1)}
  />
  <input
    class="figure"
    type="number"
    inputmode={min < 0 ? undefined : 'numeric'}
    aria-label={label}
    {min}
    {max}
    {value}
    onchange={({ currentTarget: input }) => (input.valueAsNumber = set(input.valueAsNumber))}
  />
  <Button
    glyph="plus"
    label={t('more', { what: label })}
    disabled={value >= max}
    onclick={() => set(value + 1)}
  />
</span>

<style>
  .stepper {
    display: inline-flex;
    flex: none;
    align-items: center;
  }
  input {
    width: 2.75rem;
    padding: 0;
    border: 0;
    appearance: textfield;
    background: none;
    font-family: var(--font-display);
    font-size: 1.25rem;
    text-align: center;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
