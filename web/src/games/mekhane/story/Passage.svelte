<!-- One telling, with its Character, its card and its teller. While it is being spoken, the cards lie large. -->
<script lang="ts">
  import { Button, can } from '../../../ui';
  import type { Telling } from '../types.gen';
  import { creditOf, headingOf, portraitOf, useMekhane } from '../view';
  import Mend from './Mend.svelte';

  let { telling }: { telling: Telling } = $props();

  const table = useMekhane();
  const { id, kind, card, character, text, unfinished } = $derived(telling);
  let mending = $state(false);
</script>

<div class={['passage', kind, { unfinished }]}>
  <div class="head">
    {#if character}
      <span class="pictures">
        <img class="face" src={portraitOf(table, character)} alt="" loading="lazy" />
        {#if card}
          <img
            src={table.picture(`tales-${card}`)}
            alt={table.reference.tales[card].description}
            lang={table.lang(table.reference.tales[card], 'description')}
            loading="lazy"
          />
        {/if}
      </span>
    {/if}
    <p class="credit">
      {#if character}<strong>{headingOf(table, telling)}</strong>{/if}
      {#if kind === 'interjection'}<b>{table.say('credit-interjection')} ·</b>{/if}
      {creditOf(table, telling)}
    </p>
    {#if !unfinished && can(table.asides, 'caption', { telling: id })}
      <Button
        kind="quiet"
        size="small"
        icon="quill-ink"
        label={table.say(text ? 'ui-mend' : 'ui-write-down')}
        onclick={() => (mending = true)}
      />
    {/if}
  </div>
  {#if text}<p class="text" dir="auto" lang={table.lang(telling, 'text')}>{text}</p>{/if}
</div>

{#if mending}<Mend {telling} onclose={() => (mending = false)} />{/if}

<style>
  .passage {
    padding-block: 0.4rem;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .pictures {
    display: flex;
    flex: none;
    gap: 0.15rem;
  }
  img {
    height: 2.2rem;
    aspect-ratio: 5 / 6;
    border-radius: 0.25rem;
    object-fit: cover;
    object-position: 50% 35%;
  }
  .credit {
    flex: 1;
    min-width: 0;
    color: var(--muted);
    font-size: 0.78rem;
    line-height: 1.15;
  }
  strong {
    display: block;
    color: var(--text);
    font: 600 0.9rem / 1.15 var(--font-display);
  }
  .text {
    margin-top: 0.2rem;
    overflow-wrap: anywhere;
    font: 1.1rem / 1.2 var(--font-prose);
    white-space: pre-line;
  }
  .interjection {
    padding-inline-start: 0.5rem;
    border-inline-start: 3px solid var(--bad);
  }
  .death {
    margin-block: 0.3rem;
    border-block: 3px double var(--bad);
  }
  b,
  .death strong {
    color: var(--bad);
  }
  .death:not(.unfinished) img {
    filter: grayscale(1);
  }
  .unfinished .head {
    flex-wrap: wrap;
    justify-content: center;
  }
  .unfinished img {
    height: clamp(4rem, 27cqh, 13rem);
    aspect-ratio: 5 / 8;
    box-shadow: var(--shadow);
  }
  .unfinished .pictures {
    gap: 0.4rem;
  }
  .unfinished .credit {
    flex: 1 0 9rem;
    font-size: 0.95rem;
    text-align: center;
  }
  .unfinished strong {
    font-size: 1.1rem;
  }
</style>
