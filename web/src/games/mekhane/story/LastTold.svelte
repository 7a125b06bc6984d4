<!-- What was last told about the Character whom this seat is about to tell of. -->
<script lang="ts">
  import { cardsUnder, characterAt, creditOf, useMekhane } from '../view';

  let { position, read }: { position: number; read: (position: number) => void } = $props();

  const table = useMekhane();
  const { name, trade, wish } = $derived(characterAt(table, position));
  const cards = $derived(cardsUnder(table.view, position));
  const last = $derived(cards.findLast(({ unfinished }) => !unfinished));
  const title = $derived(
    table.say(last ? 'ui-last-told' : cards.length ? 'ui-about' : 'ui-not-yet', { name }),
  );
</script>

<section aria-label={title}>
  <div>
    <h3>{title}</h3>
    {#if last}
      <button class="plain" type="button" onclick={() => read(position)}>
        {table.say('ui-whole-story')}
      </button>
    {/if}
  </div>
  {#key last}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <p dir="auto" tabindex="0" lang={last && table.lang(last, 'text')}>
      {#if last}
        {last.text || `${table.reference.tales[last.card].name}: ${creditOf(table, last)}`}
      {:else}
        {[trade, wish && table.say('book-wish', { wish })].filter(Boolean).join(' · ')}
      {/if}
    </p>
  {/key}
</section>

<style>
  section {
    padding: 0 0.6rem 0.3rem;
    border: 1px solid var(--accent);
    border-radius: 0.5rem;
    background: var(--panel);
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 1.5rem;
    color: var(--accent);
    font-size: 0.8rem;
  }
  h3 {
    font: 600 1em / 1.1 var(--font);
  }
  button {
    flex: none;
    min-height: 1.5rem;
    text-decoration: underline;
  }
  p {
    max-height: clamp(3.4rem, 17cqh, 7rem);
    overflow-y: auto;
    overflow-wrap: anywhere;
    font: 1rem / 1.12 var(--font-prose);
  }
</style>
