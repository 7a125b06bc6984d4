<!-- An event as it is drawn, set as a front page; or a roll or a blow; with what came of it. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { Fit } from '../../../ui/stage';
  import { useBoard } from '../context.svelte';
  import DieFace from '../DieFace.svelte';
  import Portrait from '../Portrait.svelte';
  import { ROLLS, type Report } from '../reports/grouping';

  let { report }: { report: Report } = $props();

  const board = useBoard();
  const { say, reference } = $derived(board.table);
  const { key, args, n } = $derived(report.cause);
  const event = $derived(key === 'event' ? reference.events[args.event] : undefined);
</script>

<div class={['news', { alone: !report.effects.length }]} data-report={key}>
  {#if event}
    <article class={['paper', event.kind]}>
      <Fit most={2.1}>
        <p class="eyebrow">
          <Icon name={board.iconOf(args.event)} />
          {say('ui-stage', { stage: event.stage })}
          {#if event.kind === 'key'}· {say('ui-event-key')}{/if}
        </p>
        <h2>{board.name(args.event)}</h2>
        <p class="history" lang={event.language}>{event.history}</p>
        <p class="rule">{board.rule(event.rule)}</p>
      </Fit>
    </article>
  {:else}
    <div class="cause">
      {#if args.who}<span class="photo"><Portrait id={args.who} /></span>{/if}
      {#if ROLLS.includes(key)}
        <div class="dice">
          {#each args.faces ?? [args.face] as face, index (index)}
            <DieFace {face} roll={n} delay={index * 150} size="8rem" />
          {/each}
        </div>
      {/if}
      <p>{say(key, args)}</p>
    </div>
  {/if}
  {#if report.effects.length}
    <Fit most={1.9}>
      <ul class="plain">
        {#each report.effects as effect (effect.n)}
          <li class={effect.key}>{say(effect.key, effect.args)}</li>
        {/each}
      </ul>
    </Fit>
  {/if}
</div>

<style>
  .news {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    justify-content: center;
    gap: 3rem;
  }
  .alone {
    grid-template-columns: 52rem;
  }
  article {
    display: flex;
    padding: 1.5rem 2.5rem;
    border-top: 0.7rem solid #6f604d;
    animation: turn 500ms var(--ease);
    text-align: center;
  }
  .yellow {
    border-color: #d9a521;
  }
  .key {
    border-color: #1c3d52;
  }
  article.raid {
    border-color: var(--blood);
  }
  h2 {
    margin-block: 0.2em 0.3em;
    padding-block: 0.2em;
    border-block: 0.2rem double var(--ink);
    font-size: 1.9em;
  }
  .raid h2 {
    color: var(--blood);
  }
  .history {
    color: var(--muted);
    font: italic 1em / 1.15 var(--font-prose);
  }
  .rule {
    margin-top: 0.7em;
    font-weight: 650;
    line-height: 1.2;
  }
  .cause {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 2rem;
    font: 600 2.2rem / 1.2 var(--font-display);
    text-align: center;
  }
  .photo {
    width: 8rem;
    height: 8rem;
    border-radius: 50%;
  }
  .dice {
    display: flex;
    gap: 1.5rem;
  }
  ul {
    animation: appear 400ms 700ms backwards;
    line-height: 1.2;
  }
  li {
    margin-block: 0.5em;
    padding-inline-start: 0.6em;
    border-inline-start: 0.25rem solid var(--accent);
  }
  .arrested {
    border-color: currentColor;
    color: var(--bad);
    font-weight: 700;
  }
  @keyframes turn {
    from {
      transform: perspective(90rem) rotateX(-80deg);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
