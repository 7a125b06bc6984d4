<!-- A coin or a chip, with an amount beside it that swells when it changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { pulse } from '../motion';

  interface Props {
    amount?: number;
    kind?: 'coin' | 'chip';
    colour?: string;
    /** Heard in place of the bare amount, such as "12 coins". */
    label?: string;
  }

  let { amount, kind = 'coin', colour, label }: Props = $props();

  let purse: HTMLElement;
  let shown = untrack(() => amount);

  $effect(() => {
    if (amount !== shown) pulse(purse);
    shown = amount;
  });
</script>

<span bind:this={purse} class="purse figure" role={label ? 'img' : undefined} aria-label={label}>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="13" r="11" fill="#0008" />
    {#if kind === 'coin'}
      <circle cx="12" cy="11.5" r="11" fill={colour ?? '#e2b24e'} />
      <circle cx="12" cy="11.5" r="8.2" fill="#00000014" stroke="#7a5412" stroke-opacity="0.7" />
      <path d="M12 6l1.6 3.9 3.9 1.6-3.9 1.6L12 17l-1.6-3.9-3.9-1.6 3.9-1.6z" fill="#fff3c9" />
    {:else}
      <circle cx="12" cy="11.5" r="11" fill={colour ?? '#b02a23'} />
      <g fill="none" stroke="#f5ecd9">
        <circle cx="12" cy="11.5" r="9.4" stroke-width="3" stroke-dasharray="3.6 6.24" />
        <circle cx="12" cy="11.5" r="5.4" />
      </g>
    {/if}
  </svg>
  {#if amount !== undefined}{String(amount).replace('-', '−')}{/if}
</span>

<style>
  .purse {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    line-height: 1;
    vertical-align: middle;
    white-space: nowrap;
  }
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
  }
</style>
