<!-- The front of the card, and how far the guessers have got. -->
<script lang="ts">
  import { Icon, useTable } from '../../../ui';
  import { FIELD_ICONS } from '../icons';
  import { isUnranked } from '../look';
  import type { Case, Front, View } from '../types.gen';
  import Spatter from '../wheel/Spatter.svelte';
  import { isOwnCard } from './ownCard';
  import ScrollCue from './ScrollCue.svelte';

  /** `slim` leaves room for a stage. */
  let { story, front, slim }: { story: Case; front: Front; slim: boolean } = $props();

  const table = useTable<View>();
  const found = $derived(story.findings.length);
  const occasion = $derived.by(() => {
    const { turn, purses, options, spinner } = table.view;
    if (isUnranked(table.view) && options.mode === 'riddles') return [];
    return [
      table.say('round', { round: Math.ceil(turn / purses.length), rounds: options.rounds }),
      options.mode === 'wheel' && table.say('story-spun', { seat: spinner, kind: story.kind }),
      story.kind !== 'question' && table.say(`story-${story.kind}`),
      table.say('story-stake'),
    ].filter(Boolean);
  });
</script>

<article class={['riddle', { slim, begun: slim || story.questions.length > 1 }]}>
  <svg class="picture" viewBox="-56 -56 112 112" aria-hidden="true">
    <Spatter x={0} y={0} size={33} seed={front.riddle.length} />
    <Icon name={front.picture} x={-32} y={-32} size={64} />
  </svg>
  <p class="eyebrow">
    <Icon name={FIELD_ICONS[story.kind]} />
    {table.say(`kind-${story.kind}`)}
    {#if !isOwnCard(story)}· {table.say(`option-difficulty.${front.difficulty}`)}{/if}
  </p>
  <h2 dir="auto" lang={table.lang(front, 'title')}>{front.title}</h2>
  <p class="prose" dir="auto" lang={table.lang(front, 'riddle')}>{front.riddle}</p>
  <ScrollCue />
  {#if occasion.length}
    <p class={['occasion', { read: story.questions.length > (slim ? 0 : 1) }]}>{occasion.join(' · ')}</p>
  {/if}
  <footer>
    <span class="master">{table.say('master-is', { master: story.master })}</span>
    {#if front.insights}
      <span class="keys" role="img" aria-label={table.say('progress', { found, insights: front.insights })}>
        <span class="word">{table.say('insights')}</span>
        {#each { length: front.insights }, index (index)}
          <span class={['key', { found: index < found }]}><Icon name="key" /></span>
        {/each}
        {found}/{front.insights}
      </span>
    {/if}
  </footer>
</article>

<style>
  .riddle {
    overflow: clip;
    padding: 0.85rem 0.95rem 0.7rem;
    border-radius: 0.7rem;
    animation: deal 550ms var(--ease);
    background: var(--felt-grain) #0a0808;
    box-shadow: var(--shadow);
    outline: 1px solid #8f1712;
    outline-offset: -0.3rem;
  }
  .picture {
    width: 4.6rem;
    margin: -0.2rem -0.2rem 0 0.4rem;
    float: right;
  }
  .slim .picture {
    width: 3rem;
  }
  .eyebrow,
  h2,
  .prose {
    position: relative;
  }
  .eyebrow :global(svg) {
    vertical-align: text-bottom;
  }
  h2 {
    margin: 0.15rem 0 0.3rem;
    color: var(--accent);
    font-size: 1.4rem;
  }
  .slim h2 {
    font-size: 1.15rem;
  }
  .slim .prose {
    font-size: 1.05rem;
    line-height: 1.2;
  }
  .occasion {
    margin-top: 0.3rem;
    color: var(--gold);
    font-size: 0.85rem;
    line-height: 1.2;
  }
  footer,
  .keys {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem;
  }
  footer {
    margin-top: 0.4rem;
    clear: both;
    color: var(--muted);
    font-size: 0.85rem;
  }
  .master {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .keys {
    flex: none;
  }
  .key {
    display: grid;
    padding: 0.15rem;
    border: 1px dashed var(--line-strong);
    border-radius: 50%;
    color: var(--line-strong);
  }
  .found {
    border: 1px solid var(--gold);
    animation: found 700ms var(--ease);
    background: var(--gold);
    color: var(--ink);
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: perspective(50rem) rotateX(50deg) translateY(-2rem);
    }
  }
  @keyframes found {
    from {
      rotate: -180deg;
      scale: 3;
    }
  }
  /* On a phone, the answers need the room once the guessing has begun. */
  @container board (max-width: 43.99rem) or (max-height: 24rem) {
    .begun {
      padding: 0.55rem 0.7rem 0.45rem;
    }
    .begun .picture,
    .begun .eyebrow,
    .begun .word,
    .read {
      display: none;
    }
    .begun h2 {
      margin: 0;
      font-size: 1.05rem;
    }
    .begun .prose {
      font-size: 1.05rem;
      line-height: 1.12;
    }
    .begun footer {
      margin-top: 0.1rem;
    }
  }
  /* A phone on its side has room for the whole riddle only in small type. */
  @container board (max-height: 24rem) {
    .riddle {
      padding: 0.55rem 0.7rem 0.45rem;
    }
    .picture,
    .eyebrow {
      display: none;
    }
    h2 {
      margin: 0;
      font-size: 1.05rem;
    }
    .prose {
      font-size: 1.05rem;
      line-height: 1.12;
    }
  }
  @container board (min-width: 44rem) and (min-height: 24.01rem) {
    .riddle:not(.slim) {
      padding: 1.5rem 1.75rem 1.1rem;
      text-align: center;

      .picture {
        display: block;
        width: min(11rem, 24cqh);
        margin: 0 auto 0.9rem;
        float: none;
      }
      h2 {
        font-size: 2rem;
      }
      .prose {
        font-size: 1.45rem;
      }
      .occasion,
      footer {
        margin-top: 1rem;
        font-size: 1rem;
      }
    }
  }
</style>
