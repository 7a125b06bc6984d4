<!-- An attempt, from what it takes, through the dice as they fall, to the verdict. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import DieFace from '../DieFace.svelte';
  import { ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';
  import type { Attempt } from '../types.gen';

  /** `fallen` dice show their faces. */
  let { attempt, fallen }: { attempt: Attempt; fallen: number } = $props();

  const board = useBoard();
  const { say } = $derived(board.table);
  const faces = $derived(attempt.faces ?? []);
  const outcome = $derived(fallen === Infinity ? attempt.outcome : null);
  const size = $derived(`${Math.min(8, 58 / faces.length)}rem`);
  const names = $derived({
    who: board.name(attempt.who),
    target: board.name(attempt.target),
    card: attempt.card,
  });
</script>

{#snippet meter(face: 'target' | 'eagle', goal: number)}
  {const count = $derived(faces.slice(0, fallen).filter((one) => one === face).length)}
  <div class={face}>
    <div class="slots">
      {#each { length: Math.max(goal, count) }, slot}
        <span class={{ on: slot < count }}><Icon name={ICONS[face]} size="2.4rem" /></span>
      {/each}
    </div>
    {say(`ui-meter-${face}`, { count, goal })}
  </div>
{/snippet}

<div class="attempt" data-attempt={outcome ?? 'open'}>
  <header>
    <span class="photo"><Portrait id={attempt.who} /></span>
    <div>
      <p>{say('ui-attempt', names)}</p>
      <h2>{board.name(attempt.card)}</h2>
    </div>
    <Icon name={board.iconOf(attempt.card)} size="6rem" />
  </header>
  <div class="dice">
    {#each faces as face, index (index)}
      {#if index < fallen}<DieFace {face} roll={face} {size} />{:else}<DieFace {size} />{/if}
    {:else}
      <p>{say('ui-stakes', { needed: attempt.needed, limit: attempt.limit })}</p>
    {/each}
  </div>
  <div class="meters">
    {@render meter('target', attempt.needed)}
    {@render meter('eagle', attempt.limit)}
  </div>
  <div class="verdict">
    {#if outcome}
      <strong class="figure">{say(`ui-verdict-${outcome}`, names)}</strong>
      <p>{say(`ui-verdict-${outcome}.detail`, names)}</p>
    {/if}
  </div>
</div>

<style>
  .attempt {
    display: grid;
    grid-template-rows: auto 1fr auto 8rem;
    gap: 0.5rem;
    font-size: 1.6rem;
    text-align: center;
  }
  header,
  .dice,
  .meters,
  .slots {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
  }
  header {
    gap: 2rem;
  }
  header > :global(svg),
  h2 {
    color: var(--accent);
    font-size: 3.2rem;
  }
  .photo {
    width: 6rem;
    height: 6rem;
    border-radius: 50%;
  }
  .dice p {
    font: 2.6rem var(--font-prose);
  }
  .meters {
    align-items: flex-end;
    gap: 5rem;
    font-size: 1.4rem;
  }
  .slots {
    gap: 0.4rem;
    margin-bottom: 0.3rem;
  }
  .slots span {
    display: grid;
    width: 3.4rem;
    height: 3.4rem;
    border: 0.1rem dashed #ffffff60;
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
  .verdict {
    align-self: end;
  }
  strong {
    display: block;
    animation: stamp 0.5s var(--ease);
    font-size: 4.5rem;
    line-height: 1.15;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.8);
    }
  }
</style>
