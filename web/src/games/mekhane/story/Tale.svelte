<!-- The story as prose. With `follow` it is a page of its own, which keeps up unless the reader has gone back. -->
<script lang="ts">
  import Introduction from './Introduction.svelte';
  import Passage from './Passage.svelte';
  import { teller, useMekhane } from '../view';

  let { follow = false }: { follow?: boolean } = $props();

  const table = useMekhane();
  const view = $derived(table.view);
  const speaker = $derived(view.story.some(({ unfinished }) => unfinished) ? null : teller(view));
  let keepingUp = true;
  let restingAt = 0;
  let restingOn: HTMLElement | undefined;

  /** Bots tell faster than anyone reads, so someone alone with them reads on from their own last passage. */
  function firstUnread(): number {
    const { story, seat: reader } = view;
    const spoken = story.findLastIndex(({ unfinished }) => unfinished);
    if (spoken >= 0) return spoken;
    const alone = reader !== null && table.seats.every(({ bot }, seat) => bot || seat === reader);
    const next = story.findLastIndex(({ seat }) => seat === reader) + 1;
    return alone && next < story.length ? next : -1;
  }

  /** Shows the start of the passage to read next, and as much before it as there is room for. */
  function keepUp(page: HTMLElement) {
    if (!follow) return;
    const settle = () => {
      const next = [...page.querySelectorAll<HTMLElement>('.passage')].at(firstUnread());
      // A card that is being spoken about is for everyone to see, also for those who have gone back.
      const laid = next !== restingOn && next?.classList.contains('unfinished');
      if (!next || !(keepingUp || laid)) return;
      // Whoever has read on from there is not pulled back.
      if (next === restingOn && page.scrollTop > next.offsetTop) return;
      restingOn = next;
      page.scrollTop = next.offsetTop;
      restingAt = page.scrollTop;
    };
    const observer = new ResizeObserver(settle);
    for (const box of [page, ...page.children]) observer.observe(box);
    return () => observer.disconnect();
  }

  function onscroll({ currentTarget: page }: { currentTarget: HTMLElement }) {
    keepingUp = page.scrollTop >= Math.min(restingAt, page.scrollHeight - page.clientHeight) - 24;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div
  class={{ follow }}
  role={follow ? 'region' : undefined}
  aria-label={follow ? table.say('story-so-far') : undefined}
  tabindex={follow ? 0 : undefined}
  {onscroll}
  {@attach keepUp}
>
  <div>
    {#each view.story as telling, index (telling.id)}
      {#if telling.chapter !== view.story[index - 1]?.chapter && (view.chapter || !follow)}
        <h3>{table.say(telling.chapter ? 'chapter' : 'prologue', { chapter: telling.chapter })}</h3>
      {/if}
      <Passage {telling} />
    {/each}
    {#if view.epilogue}
      <h3>{table.say('epilogue')}</h3>
      <p class="passage">{view.epilogue}</p>
    {:else if !view.chapter}
      <Introduction />
    {:else if speaker !== null}
      <p class="next">{table.say('ui-is-telling', { seat: speaker })}</p>
    {/if}
  </div>
</div>

<style>
  .follow {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.2rem 0.7rem 0.4rem;
    overflow-y: auto;
    outline-offset: -3px;
  }
  h3 {
    margin: 0.6rem 0 0.1rem;
    color: var(--blood);
    font-size: 1rem;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
  p {
    padding-block: 0.3rem;
    font: 1.1rem / 1.2 var(--font-prose);
  }
  .next {
    color: var(--muted);
    font-style: italic;
    text-align: center;
  }
</style>
