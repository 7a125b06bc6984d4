<!-- A pile with its count: face down, or with its top card showing. -->
<script lang="ts">
  import { animate, legal, nameOf, useTable } from '../../../ui';
  import CardFace from './CardFace.svelte';
  import { cardWords, type Stack } from './pieces';
  import Tap from './Tap.svelte';
  import { t } from './text';

  let { stack }: { stack: Stack } = $props();

  const LAND = [
    { opacity: 0, transform: 'translateY(40%) rotate(12deg) scale(1.2)' },
    { opacity: 1, transform: 'none' },
  ];

  const table = useTable();
  const move = $derived({ verb: stack.verb ?? '' });
  const lit = $derived(legal(table.prompt, move));
  const shown = $derived(stack.top?.id);
  const label = $derived.by(() => {
    const count = t('cards-counted', { count: stack.size });
    return stack.top?.id ? t('with-top', { count, top: cardWords(stack.top, table.say).name }) : count;
  });

  let top = $state<HTMLElement>();
  $effect(() => {
    if (shown && top) animate(top, LAND, { duration: 300 });
  });
</script>

{#snippet cards()}
  <span class={['cards', { empty: !stack.size && !stack.top, deep: stack.size > 1, lit }]} aria-hidden="true">
    {#if stack.size || stack.top}<span bind:this={top}><CardFace card={stack.top ?? undefined} /></span>{/if}
    <b class="figure">{stack.size}</b>
  </span>
{/snippet}

<span class="pile">
  {#if stack.verb && table.seat !== null}
    <button
      type="button"
      class="plain"
      aria-disabled={!lit || table.busy}
      data-stack={move.verb}
      data-meaning={move.verb}
      onclick={() => lit && table.play(move)}
    >
      <span class="sr-only">{nameOf(table.say, 'verb', move.verb)}: {label}</span>
      {@render cards()}
    </button>
  {:else}
    <Tap piece={stack.top ?? stack} {label}>{@render cards()}</Tap>
  {/if}
</span>

<style>
  .pile,
  .cards,
  .cards > span,
  button {
    display: block;
  }
  .cards {
    position: relative;
    width: max-content;
    min-width: var(--card);
    min-height: calc(var(--card) * 1.4);
    margin-bottom: 0.6rem;
    border-radius: calc(var(--card) * 0.09);
  }
  .empty {
    border: 2px dashed var(--line-strong);
  }
  .deep {
    box-shadow:
      0.1rem 0.1rem 0 #b9ad93,
      0.2rem 0.2rem 0 #f0e6cf,
      0.3rem 0.3rem 0 #9c917a,
      0.4rem 0.5rem 0.6rem #0009;
  }
  .lit {
    outline: 0.15rem solid var(--accent);
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  b {
    position: absolute;
    bottom: -0.75em;
    left: 50%;
    min-width: 2em;
    padding: 0.1em 0.4em;
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    background: var(--panel);
    font-size: max(0.85rem, var(--card) * 0.15);
    text-align: center;
    transform: translateX(-50%);
  }
</style>
