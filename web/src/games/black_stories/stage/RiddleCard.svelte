<!-- The front of the card, as large as the room allows, and how many key insights have been found. -->
<script lang="ts">
  import { Icon, useTable } from '../../../ui';
  import { Fit } from '../../../ui/stage';
  import { FIELD_ICONS } from '../icons';
  import type { Case, Front, View } from '../types.gen';
  import Spatter from '../wheel/Spatter.svelte';

  /** `alone`, it has the whole stage, and shows its picture. */
  let { story, front, alone }: { story: Case; front: Front; alone: boolean } = $props();

  const table = useTable<View>();
  const { say } = $derived(table);
  const found = $derived(story.findings.length);
</script>

<article>
  <div class="front">
    {#if alone}
      <svg class="picture" viewBox="-56 -56 112 112" aria-hidden="true">
        <Spatter x={0} y={0} size={33} seed={front.riddle.length} />
        <Icon name={front.picture} x={-32} y={-32} size={64} />
      </svg>
    {/if}
    <Fit most={alone ? 4 : 3}>
      <h2 dir="auto" lang={table.lang(front, 'title')}>{front.title}</h2>
      <p class="riddle" dir="auto" lang={table.lang(front, 'riddle')}>{front.riddle}</p>
    </Fit>
  </div>
  <footer>
    <Icon name={FIELD_ICONS[story.kind]} label={say(`kind-${story.kind}`)} />
    <bdi>{say('master-is', { master: story.master })}</bdi>
    {#if front.insights}
      <span class="keys" role="img" aria-label={say('progress', { found, insights: front.insights })}>
        {#each { length: front.insights }, index (index)}
          <span class={['key', { found: index < found }]}><Icon name="key" /></span>
        {/each}
        <b class="figure">{found}/{front.insights}</b>
      </span>
    {/if}
  </footer>
</article>

<style>
  article {
    display: flex;
    flex: 1.25 1 0;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    min-height: 0;
    padding: 1.2rem 2rem;
    border-radius: 0.9rem;
    animation: deal 550ms var(--ease);
    background: var(--felt-grain) #0a0808;
    box-shadow: var(--shadow);
    outline: 0.1rem solid #8f1712;
    outline-offset: -0.5rem;
  }
  .front {
    display: flex;
    flex: 1;
    gap: 2rem;
    min-height: 0;
  }
  .picture {
    flex: 0 0 20rem;
    overflow: visible;
  }
  h2 {
    margin-bottom: 0.25em;
    color: var(--accent);
    font-size: 1.1em;
  }
  .riddle {
    font: 1em / 1.15 var(--font-prose);
  }
  footer,
  .keys {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    color: var(--muted);
    font-size: 1.3rem;
  }
  bdi {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .key {
    display: grid;
    padding: 0.3rem;
    border: 0.1rem dashed;
    border-radius: 50%;
    color: var(--line-strong);
  }
  .found {
    border-color: var(--gold);
    animation: found 900ms var(--ease);
    background: var(--gold);
    color: var(--ink);
  }
  b {
    margin-inline-start: 0.3rem;
    color: var(--gold);
    font-size: 1.8rem;
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: perspective(90rem) rotateX(50deg) translateY(-2rem);
    }
  }
  @keyframes found {
    from {
      transform: rotate(-180deg) scale(5);
    }
  }
</style>
