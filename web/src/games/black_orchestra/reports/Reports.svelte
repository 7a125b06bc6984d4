<!-- What has just happened, laid over the map for a few seconds: dice, an event, a raid, an arrest. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import { Button, ms, pause, sound, t, type GameEvent } from '../../../ui';
  import EventCard from '../decks/EventCard.svelte';
  import { useBoard } from '../context.svelte';
  import DieFace from '../DieFace.svelte';

  const ROLLS = ['conspired', 'resisted', 'broke', 'release-roll', 'gambled'];
  const BLOWS = ['raid', 'arrested'];
  const SHOWN_FOR = 9000;

  const { table } = useBoard();
  let news = $state.raw<GameEvent[]>([]);

  table.stage((events) => {
    const notable = events.filter(({ key }) => [...ROLLS, ...BLOWS, 'event'].includes(key));
    // The reader's own next move shows that it has been read.
    if (notable.length || table.prompt?.required) news = notable.slice(-4);
    if (notable.some(({ key }) => BLOWS.includes(key))) sound('doom');
    if (!notable.some(({ key }) => ROLLS.includes(key))) return;
    sound('dice');
    return pause(1000);
  });

  $effect(() => {
    if (!news.length) return;
    const timer = setTimeout(() => (news = []), SHOWN_FOR);
    return () => clearTimeout(timer);
  });
</script>

<!-- It must never be in the way. -->
<svelte:document onpointerdown={() => table.busy || (news = [])} />

{#if news.length}
  <div
    class={['bulletin', { only: news.every(({ key }) => key === 'event') }]}
    out:fade={{ duration: ms(200) }}
    data-bulletin
  >
    {#each news as { n, key, args } (n)}
      {#if key === 'event'}
        <div class="cutting"><EventCard id={args.event} /></div>
      {:else if key !== 'raid'}
        <p class={{ blow: BLOWS.includes(key) }}>
          {#if ROLLS.includes(key)}
            {#each args.faces ?? [args.face] as face, index (index)}<DieFace
                {face}
                roll={n}
                delay={index * 120}
                size="2.2rem"
              />{/each}
          {/if}
          <span>{table.say(key, args)}</span>
        </p>
      {/if}
    {/each}
    {#if !table.television}
      <Button class="close" size="small" glyph="close" label={t('close')} onclick={() => (news = [])} />
    {/if}
  </div>
{/if}

<style>
  .bulletin {
    position: absolute;
    z-index: 4;
    display: grid;
    gap: 0.25rem;
    max-width: 24rem;
    margin-inline: auto;
    inset: 0.35rem 0.35rem auto;
    pointer-events: none;
  }
  .cutting,
  p {
    animation: drop 0.4s var(--ease);
  }
  .cutting :global(:is(strong, .eyebrow)) {
    padding-right: 1.8rem;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 2.7rem;
    padding: 0.4rem 2.7rem 0.4rem 0.6rem;
    border-radius: 0.4rem;
    background: #191615;
    box-shadow: var(--shadow);
    font-size: 0.9rem;
    line-height: 1.15;
  }
  .blow {
    background: var(--blood);
    color: #fff;
    font-weight: 600;
  }
  .bulletin > :global(.close) {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
    pointer-events: auto;
  }
  /* The event is in view beside the map already. */
  @container board (min-width: 44rem) {
    .only:not(:has(:global(.raid))) {
      display: none;
    }
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -1rem;
    }
  }
</style>
