<!-- An attempt, from the choice of dice to the verdict. -->
<script lang="ts">
  import { Button, Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import DieFace from '../DieFace.svelte';
  import { ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import Question from '../turn/Question.svelte';
  import type { Attempt } from '../types.gen';
  import type { RollAnimation } from './rollAnimation.svelte';
  import Planner from './Planner.svelte';

  let { attempt, animation }: { attempt: Attempt; animation: RollAnimation } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const faces = $derived(attempt.faces ?? []);
  const fallen = $derived(faces.slice(0, animation.fallen));
  const outcome = $derived(animation.fallen === Infinity ? attempt.outcome : null);
  const names = $derived({
    who: board.name(attempt.who),
    target: board.name(attempt.target),
    card: attempt.card,
  });
  const plot = $derived(
    table.view.plots.find(({ card, target }) => card === attempt.card && target === attempt.target),
  );
</script>

{#snippet meter(face: 'target' | 'eagle', goal: number)}
  {const count = $derived(fallen.filter((one) => one === face).length)}
  <div class={['meter', face]}>
    <div class="slots">
      {#each { length: Math.max(goal, count) }, slot}
        <span class={{ on: slot < count }}><Icon name={ICONS[face]} /></span>
      {/each}
    </div>
    {say(`ui-meter-${face}`, { count, goal })}
  </div>
{/snippet}

<div class={['roll', outcome, { thrown: faces.length }]} data-attempt={outcome ?? 'open'}>
  <div class="throw">
    <header>
      <span class="photo"><Portrait id={attempt.who} /></span>
      <div>
        <p class="eyebrow">{say('ui-attempt', names)}</p>
        <h2>{board.name(attempt.card)}</h2>
      </div>
      <Icon name={board.iconOf(attempt.card)} size="2.75rem" />
    </header>
    {#if faces.length}
      <div class="dice">
        {#each faces as face, index (index)}
          {#if index < fallen.length}
            <DieFace {face} roll={face} size="var(--die)" />
          {:else}
            <DieFace size="var(--die)" />
          {/if}
        {/each}
      </div>
      <div class="meters">
        {@render meter('target', attempt.needed)}
        {@render meter('eagle', attempt.limit)}
      </div>
    {/if}
  </div>
  <div class="decision">
    <div class="verdict" role="status">
      {#if outcome}
        <strong>{say(`ui-verdict-${outcome}`, names)}</strong>
        <p class="prose">{say(`ui-verdict-${outcome}.detail`, names)}</p>
      {/if}
    </div>
    {#if !animation.staging}
      {#if outcome}
        <Button kind="primary" data-continue onclick={animation.dismiss}>
          {say('ui-continue')}
        </Button>
      {:else if plot && table.prompt?.about === 'ask-roll'}
        <Planner {plot} rolling />
      {:else if table.prompt?.required}
        <Question />
      {:else if !faces.length}
        <p class="prose">{say('ui-stakes', { needed: attempt.needed, limit: attempt.limit })}</p>
      {/if}
    {/if}
  </div>
</div>

<style>
  .roll {
    --glow: #4a412c;
    --die: clamp(2.9rem, 7cqw, 4.5rem);
    display: grid;
    align-content: center;
    gap: 0.5rem;
    min-height: 100%;
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    animation: darken 0.6s;
    background: radial-gradient(90% 70% at 50% 38%, var(--glow), #080707 85%);
    grid-template-columns: minmax(0, 32rem);
    justify-content: center;
  }
  .throw,
  .decision {
    display: grid;
    align-content: center;
    gap: 0.6rem;
  }
  /* So that the planner's button can stick to the foot of the whole scene. */
  .roll:not(.thrown) .decision,
  .roll:not(.thrown) :global(.planner) {
    display: contents;
  }
  .success {
    --glow: #6e6136;
  }
  .detected {
    --glow: #5e1713;
  }
  header {
    display: grid;
    align-items: center;
    gap: 0.7rem;
    justify-content: center;
    color: var(--accent);
    grid-template-columns: auto auto auto;
    text-align: center;
  }
  .eyebrow {
    color: var(--text);
  }
  .photo {
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 50%;
  }
  .dice,
  .slots {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
  }
  .dice {
    padding-block: 0.75rem;
  }
  .meters {
    display: flex;
    justify-content: space-evenly;
    gap: 0.75rem;
    font-size: 0.9rem;
    text-align: center;
  }
  .slots {
    gap: 0.2rem;
    margin-bottom: 0.2rem;
  }
  .slots span {
    display: grid;
    width: 1.8rem;
    height: 1.8rem;
    border: 1px dashed #ffffff60;
    border-radius: 50%;
    color: #ffffff50;
    place-items: center;
    transition: 0.25s 0.4s;
  }
  .target .on {
    border-style: solid;
    background: #e3c273;
    color: #000;
  }
  .eagle .on {
    border-style: solid;
    background: #b22a22;
    color: #fff;
  }
  .verdict,
  .prose {
    text-align: center;
  }
  .thrown .verdict:not(:has(+ :global(.question))) {
    min-height: 7.5rem;
  }
  .verdict strong {
    display: block;
    animation: stamp 0.5s var(--ease);
    font: 600 2rem / 1.3 var(--font-display);
  }
  @container board (min-width: 32rem) and (max-height: 23.99rem) {
    .roll {
      --die: 2.4rem;
      gap: 0.3rem 1rem;
      padding: 0.4rem 0.75rem;
      grid-template-columns: minmax(0, 44rem);
    }
    .thrown {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }
    .throw,
    .dice {
      gap: 0.3rem;
      padding: 0;
    }
    header > :global(:not(div)) {
      display: none;
    }
    header div {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: center;
      gap: 0 0.75rem;
    }
    h2 {
      font-size: 1.1rem;
    }
    .roll:not(.thrown) .verdict {
      display: none;
    }
  }
  @keyframes darken {
    from {
      opacity: 0;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
