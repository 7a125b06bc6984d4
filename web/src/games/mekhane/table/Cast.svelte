<!--
  The seven in a line. On a phone each shows this chapter's cards in its corner. A wide screen has a row for each
  chapter, or, while Fate chooses, what was last told of each.
-->
<script lang="ts">
  import type { Choice } from '../dock/choice.svelte';
  import { cardsUnder, characterAt, creditOf, POSITIONS, useMekhane } from '../view';
  import Fan from './Fan.svelte';
  import Portrait from './Portrait.svelte';

  let { choice, read }: { choice: Choice; read: (position: number) => void } = $props();

  const table = useMekhane();
  const view = $derived(table.view);
  const chapters = $derived(POSITIONS.slice(0, view.chapter));
  const judging = $derived(choice.verb === 'kill');

  function columnLabel(position: number): string {
    const cards = cardsUnder(view, position, view.chapter).map(
      ({ card }) => table.reference.tales[card].name,
    );
    const { name } = characterAt(table, position);
    return table.say('ui-column', { name, count: cards.length, cards: table.say.list(cards) });
  }
</script>

<ol
  class={['plain', { judging, few: view.dead.length, rows: chapters.length && !judging }]}
  aria-label={table.say('book-cast')}
  style:--past={Math.max(view.chapter - 1, 0)}
>
  {#each POSITIONS as position (position)}
    {const open = $derived(choice.picking && choice.positions.includes(position))}
    {const diedIn = $derived(view.dead.indexOf(position) + 1)}
    {const last = $derived(judging && cardsUnder(view, position).at(-1))}
    <li class={{ dead: diedIn }}>
      <Portrait
        {position}
        lit={open && choice.position === null}
        selected={open ? choice.position === position : undefined}
        onclick={() => (open ? choice.pickPosition(position) : read(position))}
      />
      <span class="name" aria-hidden="true">{characterAt(table, position).name}</span>
      <span class="corner"><Fan cards={cardsUnder(view, position, view.chapter)} /></span>
      {#if chapters.length}
        <button
          class="plain"
          type="button"
          aria-label={last ? undefined : columnLabel(position)}
          onclick={() => read(position)}
        >
          {#if last}
            <span class="last" dir="auto">
              {last.text || `${table.reference.tales[last.card].name}: ${creditOf(table, last)}`}
            </span>
          {:else}
            <span class="cells">
              {#each chapters as chapter (chapter)}
                <span class={['cell', { now: chapter === view.chapter, gone: diedIn && chapter > diedIn }]}>
                  <Fan cards={cardsUnder(view, position, chapter)} />
                </span>
              {/each}
            </span>
          {/if}
        </button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --portrait-ratio: 1;
    --portrait-width: 2.7rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.15rem;
  }
  li {
    position: relative;
    display: grid;
    flex: 1 1 0;
    align-content: start;
    min-width: min-content;
    justify-items: center;
  }
  .name {
    max-width: 5rem;
    margin-top: 0.15rem;
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }
  .dead .name {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
  .corner {
    position: absolute;
    top: calc(var(--portrait-width) - 1.25rem);
    left: calc(50% + 0.5rem);
    height: 1.3rem;
    pointer-events: none;
  }
  button {
    display: none;
    width: 100%;
  }

  @container board (min-width: 34rem) and (max-height: 26rem) {
    ol {
      --portrait-width: 2.4rem;
    }
  }
  @container board (min-width: 44rem) and (height > 26rem) {
    ol {
      --portrait-ratio: 5 / 6;
      --portrait-width: 100%;
      flex-wrap: nowrap;
      gap: 0.5rem;
      padding-top: 0.25rem;
    }
    li {
      grid-template: auto auto 1fr / 100%;
      min-width: 0;
    }
    .name {
      display: grid;
      max-width: 100%;
      min-height: 1.8rem;
      overflow-wrap: anywhere;
      font-size: 0.8rem;
      place-items: center;
    }
    .corner {
      display: none;
    }
    button {
      display: block;
    }
    /* The chapters' rows share whatever height is left. */
    .rows {
      flex: 1;
    }
    .rows button {
      position: relative;
      min-height: calc(var(--past) * 1rem + 3rem);
    }
    .cells {
      position: absolute;
      display: flex;
      flex-direction: column;
      inset: 0;
    }
    .cell {
      --fan-width: 72%;
      --fan-spread: 18%;
      --fan-turn: 4deg;
      display: block;
      height: 4rem;
      min-height: 0;
      padding-block: 0.12rem;
    }
    .now {
      --fan-width: auto;
      --fan-spread: 16%;
      --fan-turn: 7deg;
      height: 7rem;
      min-height: 3rem;
      padding: 0.25rem;
      border-radius: 0.4rem;
      background: #ffffff0d;
      outline: 1px dashed #ffffff30;
      outline-offset: -1px;
    }
    .gone {
      visibility: hidden;
    }
    .dead .cell {
      filter: grayscale(1) brightness(0.65);
    }

    .judging {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
      gap: 0.35rem;
    }
    .judging.few {
      grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    }
    .judging li {
      grid-template: auto 1fr / 2.7rem minmax(0, 1fr);
      gap: 0 0.45rem;
      padding: 0.35rem 0.45rem;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: #0c0a0a8c;
      place-items: start;
    }
    .judging li > :global(:first-child) {
      grid-row: span 2;
    }
    .judging .dead {
      display: none;
    }
    .judging .name {
      min-height: 0;
      margin: 0;
      font-size: 0.9rem;
    }
    .last {
      display: -webkit-box;
      min-height: 1.5rem;
      overflow: hidden;
      -webkit-box-orient: vertical;
      overflow-wrap: anywhere;
      font: 0.98rem / 1.1 var(--font-prose);
      -webkit-line-clamp: 4;
      line-clamp: 4;
    }
  }
</style>
