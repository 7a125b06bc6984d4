<!-- The card that only the prisoner sees. An option is picked and then confirmed, since it can't be taken back. -->
<script lang="ts">
  import { Button, can, Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { ICONS } from '../pieces';

  let { id }: { id: string } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const card = $derived(table.reference.interrogations[id]);
  let option = $state<string>();
</script>

<div class="cell" data-interrogation={id}>
  <div class="paper stack">
    <p class="eyebrow">
      <Icon name={ICONS.prison} />
      {say('ui-interrogation', { name: board.name(table.view.active) })}
    </p>
    <h2>{card.title}</h2>
    <p class="muted">{say('ui-interrogation-alone')}</p>
    {#each Object.entries(card.options) as [letter, effect] (letter)}
      {const possible = $derived(can(table.prompt, 'confess', { option: letter }))}
      <Button
        pressed={option === letter}
        disabled={!possible}
        data-option={letter}
        onclick={() => (option = letter)}
      >
        <b class="figure">{letter.toUpperCase()}</b>
        <span>
          {board.tell(effect)}
          {#if !possible}<i>({say('ui-impossible')})</i>{/if}
        </span>
      </Button>
    {/each}
    <Button kind="danger" move={{ verb: 'confess', option }}>{say('ui-confess')}</Button>
  </div>
</div>

<style>
  .cell {
    display: grid;
    min-height: 100%;
    padding: 0.6rem;
    border-radius: var(--radius);
    background:
      repeating-linear-gradient(90deg, #0000 0 2.6rem, #000c 2.6rem 3.1rem),
      radial-gradient(70% 80% at 50% 0, #59554b, #0c0b0b);
    grid-template-columns: minmax(0, 26rem);
    place-content: center;
  }
  .paper {
    gap: 0.5rem;
    padding: 0.9rem;
  }
  .paper > :global([data-option]) {
    justify-content: flex-start;
    gap: 0.7rem;
    text-align: start;
  }
  .paper > :global([aria-pressed='true']) {
    box-shadow: 0 0 0 3px var(--ink);
  }
  @container board (min-width: 32rem) and (max-height: 23.99rem) {
    .cell {
      padding: 0.3rem;
      grid-template-columns: minmax(0, 46rem);
    }
    .paper {
      display: grid;
      align-items: stretch;
      gap: 0.3rem 0.5rem;
      padding: 0.4rem 0.6rem;
      font-size: 0.85rem;
      grid-template-columns: repeat(3, 1fr);
    }
    .eyebrow {
      align-self: center;
    }
    h2 {
      font-size: 1.1rem;
      grid-column: span 2;
    }
    .muted {
      align-self: center;
      grid-area: 3 / 1 / 4 / 3;
    }
    .paper > :global([data-option]) {
      padding-inline: 0.5rem;
    }
  }
</style>
