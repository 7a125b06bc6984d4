<!-- One Character, and every card under it, the covered ones too. -->
<script lang="ts">
  import { Sheet } from '../../../ui';
  import Passage from './Passage.svelte';
  import { characterAt, labelOf, portraitOf, useMekhane } from '../view';

  let { position, onclose }: { position: number; onclose: () => void } = $props();

  const table = useMekhane();
  const { description, wish } = $derived(characterAt(table, position));
  const story = $derived(table.view.story.filter(({ character }) => character === position));
</script>

<Sheet title={labelOf(table, position)} paper {onclose}>
  <div class="who">
    <img src={portraitOf(table, position)} alt={description} />
    {#if wish}<p class="prose">{table.say('book-wish', { wish })}.</p>{/if}
  </div>
  {#each story as telling, index (telling.id)}
    {#if telling.chapter !== story[index - 1]?.chapter}
      <h3 class="eyebrow">{table.say('chapter', { chapter: telling.chapter })}</h3>
    {/if}
    <Passage {telling} />
  {:else}
    <p class="muted">{table.say('ui-untold')}</p>
  {/each}
</Sheet>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 1rem;
    margin-bottom: 0.75rem;
    font-style: italic;
  }
  img {
    width: 7.5rem;
    aspect-ratio: 5 / 8;
    border-radius: 0.4rem;
  }
  h3 {
    margin-top: 0.5rem;
  }
</style>
