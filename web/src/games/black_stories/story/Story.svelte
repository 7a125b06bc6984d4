<script lang="ts">
  import { useTable } from '../../../ui';
  import Theatre from '../puppet/Theatre.svelte';
  import Sketch from '../sketch/Sketch.svelte';
  import type { Case, Front, View } from '../types.gen';
  import Afterwards from './Afterwards.svelte';
  import Guesser from './Guesser.svelte';
  import Master from './Master.svelte';
  import Record from './Record.svelte';
  import Reward from './Reward.svelte';
  import Riddle from './Riddle.svelte';
  import Solution from './Solution.svelte';

  let { story, front }: { story: Case; front: Front } = $props();

  const table = useTable<View>();
  const { solution, card } = $derived(table.view);
  const answered = $derived(story.questions.length + story.hints.length > 0);
  const staged = $derived(story.kind !== 'question' && !solution);
</script>

<div class={['story', { staged, answered, open: !solution, performing: staged && card }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="card" tabindex={solution ? undefined : 0}>
    {#if solution}
      <Solution {story} {front} {solution} />
    {:else}
      <Riddle {story} {front} slim={staged} />
    {/if}
  </div>
  {#if staged}
    <div class="stage">
      {#if story.kind === 'sketch'}<Sketch {story} />{:else}<Theatre {story} />{/if}
    </div>
  {/if}
  <div class="talk">
    <Reward {story} />
    <Record {story} />
    {#if solution}
      <Afterwards {story} />
    {:else if card && table.prompt}
      <Master {story} {card} />
    {:else if table.prompt}
      <Guesser {story} />
    {/if}
  </div>
</div>

<style>
  .story {
    /* The widest that a drawing or the puppet may be. */
    --stage: max(12rem, 38cqh);
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.4rem;
  }
  /* On a phone the dock must be free to stick anywhere in the story's height. */
  .talk {
    display: contents;
  }
  .performing {
    --stage: 100%;
  }
  .performing .stage {
    order: -2;
  }
  /* An upright phone with its keyboard up shows the latest answers first. */
  @container board (max-width: 33.99rem) and (max-height: 24rem) {
    /* It scrolls by itself, as the board would move the focused box up, and the answers out of sight. */
    .open:not(.performing) {
      height: 100cqh;
      flex: none;
      overflow: hidden auto;
    }
    .card,
    .stage {
      flex: none;
    }
    .talk :global(.dock .box) {
      scroll-margin: 0;
    }
    .open.answered:not(.performing) .talk {
      display: flex;
      flex: none;
      min-height: 100cqh;
      flex-direction: column;
      order: -1;
      gap: 0.4rem;
    }
  }
  @container board (min-width: 34rem) {
    .story {
      --stage: max(16rem, (100cqh - 7.5rem) * 4 / 3);
      display: grid;
      grid-template: 'card talk' 1fr / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.6rem 1.25rem;
    }
    .staged {
      grid-template: 'stage card' auto 'stage talk' 1fr / minmax(0, 5fr) minmax(0, 4fr);
    }
    .card {
      grid-area: card;
    }
    .stage {
      grid-area: stage;
    }
    .talk {
      display: flex;
      flex-direction: column;
      grid-area: talk;
      gap: 0.4rem;
    }
    .story:not(.staged) .card,
    .stage {
      position: sticky;
      top: 0;
      align-self: start;
    }
  }
  /* A phone on its side. Each part scrolls by itself, so that the answers stay in view. */
  @container board (min-width: 34rem) and (max-height: 24rem) {
    .story {
      gap: 0.35rem 0.5rem;
    }
    .open:not(.performing) {
      --stage: 80cqh;
      height: 100cqh;
      min-height: 8rem;
      grid-template: 'card record' minmax(0, 1fr) 'dock dock' auto / minmax(0, 1fr) minmax(0, 1fr);

      &.staged {
        grid-template:
          'stage record' auto 'card record' minmax(0, 1fr)
          'card dock' auto / minmax(0, 1fr) minmax(0, 1fr);
      }
      .card {
        position: static;
        max-height: 100%;
        overflow-y: auto;
      }
      .talk {
        display: contents;
      }
      .talk > :global(.record) {
        height: auto;
        min-height: 0;
        grid-area: record;
      }
      .talk > :global(.dock) {
        padding: 0.2rem;
        box-shadow: none;
        grid-area: dock;
      }
    }
    .performing {
      --stage: calc((100cqh - 2.75rem) * 4 / 3);
      grid-template: 'stage talk' auto 'card card' auto / minmax(0, 1fr) minmax(0, 1fr);

      .stage {
        position: static;
      }
      .talk {
        position: sticky;
        top: 0;
        min-height: 100cqh;
        align-self: start;
      }
    }
  }
</style>
