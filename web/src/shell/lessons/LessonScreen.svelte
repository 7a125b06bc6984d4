<!-- One scene of a lesson: its caption and controls, and the match on the game's own board or stage. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Move } from '../../ui/offers';
  import { provideTable } from '../../ui/table';
  import type { LoadedGame } from '../games';
  import BoardHolder from '../play/BoardHolder.svelte';
  import { createTable } from '../play/createTable.svelte';
  import Frame from '../play/Frame.svelte';
  import Log from '../play/log/Log.svelte';
  import Status from '../play/notices/Status.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import { useServer } from '../server.svelte';
  import StageHolder from '../television/StageHolder.svelte';
  import type { ShownLesson } from '../wire.gen';
  import { pointAt } from './pointing';
  import { LessonSource } from './source.svelte';
  import { t } from './text';

  interface Props {
    /** Of this showing. */
    id: string;
    lesson: ShownLesson;
    position: number;
    loaded: LoadedGame;
    television?: boolean;
    /** The scenes follow a clock and a voice, so a caption can't wait for the board. */
    timed?: boolean;
    /** Whether to mark what the scene points at. */
    pointing: boolean;
    documentPath?: (name: string) => string;
    onmove: (move: Move) => Promise<boolean>;
    controls: Snippet<[behind: boolean]>;
  }

  let { id, lesson, position, loaded, television, timed, pointing, documentPath, onmove, controls }: Props =
    $props();

  const server = useServer();
  const roomy = new MediaQuery('min-width: 62rem');
  let rules = $state.raw<{ rule?: string }>();

  const source = untrack(() => new LessonSource(id, lesson, position, onmove));
  const { table, staging } = createTable(source, {
    get loaded() {
      return loaded;
    },
    get documentPath() {
      return documentPath;
    },
    rematch: null,
    television: untrack(() => !!television),
    showRules: (rule) => (rules = { rule }),
  });
  provideTable(table);

  $effect.pre(() => {
    const wanted = [lesson, position] as const;
    untrack(() => source.show(...wanted));
  });

  const { update, log } = $derived(staging.shown);
  /** A learner's caption waits for the dice, so that it does not tell what they will show. */
  const shown = $derived(Math.min(timed ? position : update.version, lesson.scenes.length - 1));
  const scene = $derived(lesson.scenes[shown]);
  const ended = $derived(!!update.result && !staging.holds);

  $effect(() => (pointing && scene.point && update.version === position ? pointAt(scene.point) : undefined));
</script>

<div class={['lesson', { television }]}>
  <section class="guide" aria-label={t('lesson')} data-lesson={scene.id} data-task={scene.task || undefined}>
    <p class="caption" aria-live="polite">{scene.caption}</p>
    <div class="controls">
      <span class="count figure">{shown + 1}/{lesson.total}</span>
      {@render controls(shown !== position)}
    </div>
    {#if roomy.current && !television}<div class="log"><Log {log} game={loaded.game} /></div>{/if}
  </section>
  <Frame status="lesson" busy={table.busy || update.version !== position} version={update.version}>
    {#if !television}<Status
        {update}
        {ended}
        ending={staging.ending}
        cooperative={!!server.game(loaded.game)?.cooperative}
      />{/if}
    {#if loaded.Stage}
      <StageHolder Stage={loaded.Stage} {ended} />
    {:else}
      {#key update.seat}<BoardHolder {loaded} version={update.version} />{/key}
    {/if}
  </Frame>
</div>

{#if rules}<RulesSheet game={loaded.game} page="rules" {...rules} onclose={() => (rules = undefined)} />{/if}

<style>
  .lesson {
    --guide: #8fe0ef;

    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .guide {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.45rem 0.75rem 0.35rem;
    background: #10323c;
  }
  /* Room for the usual caption, so that the board stays put from scene to scene. */
  .caption {
    min-height: 4.8em;
    font-size: 0.92rem;
    line-height: 1.2;
  }
  .controls {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .count {
    margin-inline-end: auto;
    color: var(--guide);
  }
  .log {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  :global([data-pointed]) {
    outline: 3px solid #f23dc4 !important;
    outline-offset: 1px;
  }
  /* Clear of the ring that a map draws round a place. */
  :global([data-pannable] [data-pointed]) {
    outline-offset: 0.45em !important;
  }
  @media (min-width: 62rem), (max-height: 30rem) and (min-width: 34rem) {
    .lesson {
      flex-direction: row-reverse;
    }
    .lesson > :global(.frame) {
      min-width: 0;
    }
    .guide {
      justify-content: space-between;
      width: 11rem;
      overflow: hidden auto;
    }
    .controls {
      flex-wrap: wrap;
    }
    .lesson :global(.status) {
      margin-inline-end: 0;
    }
  }
  @media (min-width: 62rem) {
    .guide {
      gap: 0.75rem;
      width: 20rem;
      padding: 1rem;
    }
    .caption {
      min-height: 10.4em;
      font-size: 1.15rem;
      line-height: 1.3;
    }
  }
  .lesson.television {
    flex-direction: column-reverse;
  }
  .television > :global(.frame) {
    padding-top: 0.75rem;
  }
  .television .guide {
    flex-direction: row;
    align-items: center;
    gap: 1.5rem;
    width: auto;
    height: 7.5rem;
    padding: 0 2rem;
  }
  .television .caption {
    flex: 1;
    min-height: 0;
    font-size: 1.6rem;
    line-height: 1.25;
  }
  .television .controls {
    flex-wrap: nowrap;
    font-size: 1.2rem;
  }
</style>
