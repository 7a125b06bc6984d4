<!-- Mekhane on the shared screen: the card being told beside its Character, each death, and the Destinies. -->
<script lang="ts">
  import { pause, shake, sound } from '../../ui';
  import Destinies from './stage/Destinies.svelte';
  import Lineup from './stage/Lineup.svelte';
  import Seats from './stage/Seats.svelte';
  import Seven from './stage/Seven.svelte';
  import Told from './stage/Told.svelte';
  import type { Mekhane } from './view';

  let { table }: { table: Mekhane } = $props();

  /** Milliseconds that a telling stays before the next, as bots tell faster than a room reads. */
  const readingTime = (text: string) => Math.min(8000, 2500 + 40 * text.length);

  const { view, say } = $derived(table);
  const latest = $derived(view.story.at(-1));
  const choosing = $derived(view.phase === 'death' && !latest?.unfinished);
  /** How many Destinies are face up. Below 0, the last death is still being read. */
  let turned = $state(Infinity);
  let read: Promise<void> | undefined;

  // svelte-ignore state_referenced_locally (a stage is mounted afresh for each table)
  table.stage(async (events, next) => {
    if (next.story.length > view.story.length || next.phase === 'death') await read;
    if (events.some(({ key }) => key === 'won')) turned = -1;
  });

  // svelte-ignore state_referenced_locally
  table.onEvents(async (events, previous) => {
    const heard = (key: string) => events.find((event) => event.key === key);
    if (latest && view.story.length > previous.story.length) read = pause(readingTime(latest.text));
    if (heard('told')) sound('tap');
    if (heard('died')) sound('doom');
    shake(document.querySelector(`[data-god="${heard('interjects')?.args.seat}"]`));
    if (!heard('won')) return;
    await read;
    for (turned = 0; turned < view.seats.length - 1; turned++) await pause(turned ? 1500 : 3000);
    await pause(900);
    turned = Infinity;
  });
</script>

{#if view.phase === 'over' && turned >= 0}
  <Destinies {turned} />
{:else}
  <div class="mekhane" data-phase={view.phase}>
    <header>
      <h2>{say(view.chapter ? 'chapter-of' : 'prologue', { chapter: view.chapter })}</h2>
      <Seats />
    </header>
    {#if !view.chapter || !latest || choosing}
      <Lineup />
    {:else}
      {#key latest.id}<Told telling={latest} />{/key}
      <Seven lit={latest.character} />
    {/if}
  </div>
{/if}

<style>
  .mekhane {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.75rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 1rem;
  }
  h2 {
    color: var(--accent);
    font-size: 1.3rem;
    white-space: nowrap;
  }
</style>
