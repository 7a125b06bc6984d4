<!-- Names a piece for a screen reader, and makes it a button while an offer lists it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../../../ui';
  import type { Piece } from './pieces';
  import { useSelection } from './selection.svelte';

  interface Props {
    piece: Piece;
    label: string;
    /** It stays a button between turns, so that the keyboard keeps its place. */
    always?: boolean;
    children: Snippet;
  }

  let { piece, label, always = false, children }: Props = $props();

  const table = useTable();
  const selection = useSelection();
  const lit = $derived(selection.canTap(piece));
  const id = $derived('id' in piece ? piece.id : undefined);
</script>

{#if lit || always}
  <button
    type="button"
    class={['tap plain', { lit }]}
    data-meaning={label}
    aria-disabled={!lit || table.busy}
    aria-pressed={selection.isChosen(piece)}
    data-piece={id}
    data-main={lit ? '' : undefined}
    onclick={() => selection.tap(piece)}
  >
    <span class="sr-only">{label}</span>
    <span class="drawn" aria-hidden="true">{@render children()}</span>
  </button>
{:else}
  <span class="tap" role="img" aria-label={label} data-piece={id}>
    <span class="drawn">{@render children()}</span>
  </span>
{/if}

<style>
  .drawn {
    display: contents;
  }
  .tap {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.5rem;
  }
  /* In a fan a card is wider than its button, and must not take the taps of the next. */
  .drawn > :global(*) {
    pointer-events: none;
    transition: translate 150ms var(--ease);
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  .lit .drawn > :global(*) {
    outline: 0.15rem solid var(--accent);
    translate: 0 -0.4rem;
  }
  [aria-pressed='true'] .drawn > :global(*) {
    outline: 0.25rem solid var(--good);
    translate: 0 -0.9rem;
  }
  .tap:focus-visible {
    outline: none;
  }
  .tap:focus-visible .drawn > :global(*) {
    outline: 0.25rem solid var(--focus);
  }
</style>
