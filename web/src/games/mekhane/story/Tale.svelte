<!-- The story as prose. With `follow` it is a page of its own, which keeps up unless the reader has gone back. -->
<script lang="ts">
  import { Glyph } from '../../../ui';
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
  let scroller: HTMLElement;
  let below = $state(0);

  const prologueShown = table.draft('prologue-shown', false);
  const returning = prologueShown.value;
  const opened = $derived(view.chapter > 0);
  $effect(() => {
    if (opened) prologueShown.value = true;
  });

  const passages = (page: HTMLElement) => [...page.querySelectorAll<HTMLElement>('.passage')];

  /** The passages that start beneath what the page shows. */
  function passagesBelow(page: HTMLElement): HTMLElement[] {
    const edge = page.scrollTop + page.clientHeight - 24;
    return passages(page).filter(({ offsetTop }) => offsetTop > edge);
  }

  function countBelow(page: HTMLElement) {
    // A phone's keyboard leaves no room for the button.
    const roomy = (page.parentElement?.clientHeight ?? 0) > 140;
    below = follow && roomy ? passagesBelow(page).length : 0;
  }

  /** Someone who has gone far back skips what they have read. */
  function readOn() {
    const targets = [passagesBelow(scroller).at(0), passages(scroller).at(firstUnread())];
    scroller.scrollTop = Math.max(...targets.map((passage) => passage?.offsetTop ?? 0));
    scroller.focus({ preventScroll: true });
  }

  /** Bots tell faster than anyone reads, so someone alone with them reads on from their own last passage. */
  function firstUnread(): number {
    const { story, seat: reader } = view;
    const spoken = story.findLastIndex(({ unfinished }) => unfinished);
    if (spoken >= 0) return spoken;
    const alone = reader !== null && table.seats.every(({ bot }, seat) => bot || seat === reader);
    const next = story.findLastIndex(({ seat }) => seat === reader) + 1 || (returning ? 1 : 0);
    return alone && next < story.length ? next : -1;
  }

  /** Shows the start of the passage to read next, and as much before it as there is room for. */
  function keepUp(page: HTMLElement) {
    if (!follow) return;
    const settle = () => {
      const next = passages(page).at(firstUnread());
      // A card that is being spoken about is for everyone to see, also for those who have gone back.
      const laid = next !== restingOn && next?.classList.contains('unfinished');
      if (!next || !(keepingUp || laid)) return;
      // Whoever has read on from there is not pulled back.
      if (next === restingOn && page.scrollTop > next.offsetTop) return;
      restingOn = next;
      page.scrollTop = next.offsetTop;
      restingAt = page.scrollTop;
    };
    let frame = 0;
    const observer = new ResizeObserver(() => {
      settle();
      // The button resizes the page, which must not happen inside the observer.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => countBelow(page));
    });
    for (const box of [page, ...page.children]) observer.observe(box);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }

  function onscroll({ currentTarget: page }: { currentTarget: HTMLElement }) {
    keepingUp = page.scrollTop >= Math.min(restingAt, page.scrollHeight - page.clientHeight) - 24;
    countBelow(page);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div
  class={{ follow }}
  role={follow ? 'region' : undefined}
  aria-label={follow ? table.say('story-so-far') : undefined}
  tabindex={follow ? 0 : undefined}
  bind:this={scroller}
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
      <p class="passage" lang={table.lang(view, 'epilogue')}>{view.epilogue}</p>
    {:else if !view.chapter}
      <Introduction />
    {:else if speaker !== null}
      <p class="next">
        {table.say(speaker === view.seat ? 'ui-your-turn' : 'ui-is-telling', { seat: speaker })}
      </p>
    {/if}
  </div>
</div>
{#if below}
  <button class="plain below" type="button" data-repeatable onclick={readOn}>
    <Glyph name="down" />
    {table.say('ui-below', { count: below })}
  </button>
{/if}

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
  .below {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-height: 2.25rem;
    border-top: 1px solid var(--muted);
    color: var(--blood);
    font-size: 0.9rem;
    font-weight: 600;
    outline-offset: -3px;
  }
  .next {
    color: var(--muted);
    font-style: italic;
    text-align: center;
  }
</style>
