<!--
  Sets its content in the largest type that fits the room it is given, from `most` rem down to 1. Size the
  content in em. What is too long even then scrolls by once, since nobody can scroll a television.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    most: number;
    /** Where the content stands if room is left. */
    align?: 'start' | 'center';
    children: Snippet;
  }

  let { most, align = 'center', children }: Props = $props();

  const STEPS = 6;
  const SECONDS_A_REM = 2.5;

  function fit(box: HTMLElement) {
    const content = box.firstElementChild as HTMLElement;
    let scrolling: Animation | undefined;

    function excessAt(size: number) {
      content.style.fontSize = `${size}rem`;
      return content.offsetHeight - box.clientHeight;
    }

    function measure() {
      scrolling?.cancel();
      if (excessAt(most) <= 0) return;
      let [fits, large] = [1, most];
      for (let step = 0; step < STEPS; step++) {
        const size = (fits + large) / 2;
        if (excessAt(size) <= 0) fits = size;
        else large = size;
      }
      const excess = excessAt(fits);
      if (excess <= 1) return;
      const duration = (1000 * SECONDS_A_REM * excess) / parseFloat(getComputedStyle(content).fontSize);
      const frames = [{ transform: 'none' }, { transform: `translateY(${-excess}px)` }];
      scrolling = content.animate(frames, { duration, delay: 12_000, fill: 'forwards' });
    }

    const [resized, changed] = [new ResizeObserver(measure), new MutationObserver(measure)];
    resized.observe(box);
    changed.observe(content, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener('loadingdone', measure);
    return () => {
      resized.disconnect();
      changed.disconnect();
      document.fonts.removeEventListener('loadingdone', measure);
    };
  }
</script>

<div class="fit" {@attach fit}><div class={align}>{@render children()}</div></div>

<style>
  .fit {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }
  .fit > div {
    flex: none;
  }
  .center {
    margin-block: auto;
  }
</style>
