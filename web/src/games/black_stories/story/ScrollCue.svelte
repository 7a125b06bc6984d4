<!-- Follows a text, and says so while the text's end is below the visible area or behind the dock. -->
<script lang="ts">
  import { useTable } from '../../../ui';

  const SLACK = 4;
  const table = useTable();
  let end = $state<HTMLElement>();
  let cut = $state(false);
  let lift = $state(0);

  function measure() {
    if (!end) return;
    const { top, left, right } = end.getBoundingClientRect();
    let scroller = end.parentElement;
    while (scroller && getComputedStyle(scroller).overflowY !== 'auto') scroller = scroller.parentElement;
    if (!scroller) return;
    const dock = scroller.querySelector('.dock')?.getBoundingClientRect();
    const cover = dock && dock.left < right && dock.right > left ? dock : undefined;
    lift = cover?.height ?? 0;
    cut = top - SLACK > Math.min(scroller.getBoundingClientRect().bottom, cover?.top ?? Infinity);
  }

  $effect(() => {
    // The dock comes and goes with the prompt. Observing measures once at the start.
    void table.prompt;
    const observer = new ResizeObserver(measure);
    for (const box of [end?.parentElement, end?.closest('section')]) if (box) observer.observe(box);
    return () => observer.disconnect();
  });
</script>

<svelte:document onscrollcapture={measure} onanimationend={measure} />

<div bind:this={end}></div>
{#if cut}
  <div class="cue" style:bottom="{lift}px" aria-hidden="true"><span>{table.say('scroll-on')} ↓</span></div>
{/if}

<style>
  .cue {
    position: sticky;
    z-index: 6;
    pointer-events: none;
  }
  span {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--ink);
    font: 600 0.8rem / 1.3 var(--font);
  }
</style>
