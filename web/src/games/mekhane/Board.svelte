<!--
  Three layouts, which the parts share. Upright phone: the story, then the Characters, then the hand.
  Phone on its side (low): the story beside the rest. Laptop (wide): the whole table.
-->
<script lang="ts">
  import { flyBetween, pause, shake, sound } from '../../ui';
  import { Choice } from './dock/choice.svelte';
  import Dock from './dock/Dock.svelte';
  import { hintFor } from './dock/hint';
  import { reportSharing } from './sharing.svelte';
  import CharacterSheet from './story/CharacterSheet.svelte';
  import Heading from './story/Heading.svelte';
  import LastTold from './story/LastTold.svelte';
  import Tale from './story/Tale.svelte';
  import Cast from './table/Cast.svelte';
  import Gods from './table/Gods.svelte';
  import Reveal from './table/Reveal.svelte';
  import Stage from './table/Stage.svelte';
  import type { View } from './types.gen';
  import type { Mekhane } from './view';

  let { table }: { table: Mekhane } = $props();

  // svelte-ignore state_referenced_locally (a board is mounted afresh for each table)
  const choice = new Choice(table);
  // svelte-ignore state_referenced_locally
  reportSharing(table);

  const view = $derived(table.view);
  const docked = $derived(
    view.seat !== null && view.phase !== 'over' && (view.seat !== view.fate || view.phase !== 'gods'),
  );
  const subject = $derived(choice.speaking ? choice.speaking.character : choice.position);
  const hint = $derived(hintFor(table, choice));
  const focused = $derived(!!choice.speaking || (choice.complete && choice.verb !== 'kill'));
  let reading = $state<number | null>(null);
  const read = (position: number) => (reading = position);

  let ending = $state<{ view: View; turned: number } | null>(null);

  async function reveal(last: View) {
    sound('doom');
    ending = { view: last, turned: 0 };
    await pause(2500);
    while (++ending.turned < last.seats.length) await pause(1000);
    await pause(1800);
    ending = null;
  }

  // svelte-ignore state_referenced_locally
  table.stage((events, next) =>
    events.some(({ key }) => key === 'won') && !table.still ? reveal(next) : undefined,
  );

  // svelte-ignore state_referenced_locally
  table.onEvents(async (events) => {
    for (const { key, args } of events) {
      const position = view.stage.cast.indexOf(args.who) + 1;
      const place = document.querySelector(`[data-position="${position}"]`);
      const teller = document.querySelector<HTMLElement>(`[data-god="${args.seat}"]`);
      if (key === 'told') {
        sound('tap');
        const piece = document.querySelector(`[data-played="${CSS.escape(args.card)}"]`) ?? undefined;
        if (teller?.offsetParent) flyBetween(teller, place, { piece });
      } else if (key === 'interjects') {
        shake(teller);
      } else if (key === 'died' && !table.result) {
        sound('doom');
        await shake(place);
      }
    }
  });
</script>

{#if ending}
  <div class="ending stack">
    <p class="prose" dir="auto">{ending.view.story.at(-1)?.text}</p>
    <Reveal {...ending} />
  </div>
{/if}
<div class="mekhane" style:display={ending ? 'none' : undefined}>
  <div class="story paper">
    <Heading />
    <Tale follow />
  </div>
  {#if subject}<div class="last"><LastTold position={subject} {read} /></div>{/if}
  {#if hint}<p class="hint">{hint}</p>{/if}
  <div class={['table', { aside: focused }]}>
    <div class="roomy"><Gods /></div>
    <Cast {choice} {read} />
    {#if !view.chapter}<div class="roomy stage"><Stage /></div>{/if}
  </div>
  {#if docked}<Dock {choice} />{/if}
</div>

{#if reading}<CharacterSheet position={reading} onclose={() => (reading = null)} />{/if}

<style>
  .ending {
    max-width: 48rem;
    margin: auto;
    text-align: center;
  }
  .mekhane {
    display: grid;
    flex: 1 0 auto;
    grid-template: 'story' minmax(4rem, 1fr) 'last' 'hint' 'table' 'dock' / minmax(0, 1fr);
    margin: -0.35rem;
  }
  .story {
    display: flex;
    flex-direction: column;
    grid-area: story;
    contain: size;
  }
  .last {
    grid-area: last;
    margin-top: 0.35rem;
  }
  .hint {
    grid-area: hint;
    margin-top: 0.35rem;
    color: var(--muted);
    font-size: 0.85rem;
    line-height: 1.15;
    text-align: center;
  }
  .table {
    display: flex;
    flex-direction: column;
    grid-area: table;
    gap: 0.45rem;
    margin-top: 0.5rem;
  }
  .aside,
  .roomy {
    display: none;
  }
  .mekhane > :global(.dock) {
    grid-area: dock;
    margin-top: 0.35rem;
  }

  @container board (min-width: 34rem) and (max-height: 26rem) {
    .mekhane {
      grid-template:
        'story table' 1fr
        'story last' auto
        'story hint' auto
        'story dock' auto / minmax(0, 1fr) minmax(21rem, 52%);
      column-gap: 0.5rem;
      margin-block: -0.1rem;
    }
  }
  @container board (min-width: 44rem) and (height > 26rem) {
    .mekhane {
      grid-template:
        'table story' 1fr
        'table last' auto
        'hint hint' auto
        'dock dock' auto / minmax(0, 1fr) minmax(17rem, 38%);
      column-gap: 1rem;
      margin: 0;
    }
    .table {
      display: flex;
      margin-top: 0;
    }
    .roomy {
      display: block;
    }
    .stage {
      position: relative;
      flex: 1 0 6rem;
    }
    .stage > :global(div) {
      position: absolute;
      align-items: center;
      inset: 0;
    }
    .stage :global(img) {
      width: auto;
      height: 100%;
      max-height: 20rem;
    }
    .hint {
      font-size: 0.95rem;
    }
  }
</style>
