<script lang="ts">
  import { Button, HoldToRead, SeatMark, useTable } from '../../../ui';
  import type { Case, Story } from '../types.gen';
  import Action from './Action.svelte';
  import Notes from './Notes.svelte';
  import { isOwnCard } from './ownCard';
  import Verdicts from './Verdicts.svelte';

  let { story, card }: { story: Case; card: Story } = $props();

  const table = useTable();
  const waiting = $derived(story.questions.filter(({ verdict }) => verdict === null));
  let notes = $state(false);
</script>

<div class={['dock', { beside: story.kind === 'question' && waiting.length }]}>
  {#if waiting.length}
    <div class="asked">
      {#key waiting[0].id}
        <p>
          <SeatMark seat={waiting[0].seat} />
          <strong dir="auto">{waiting[0].text}</strong>
          {#if waiting.length > 1}
            <small class="muted">{table.say('more-waiting', { count: waiting.length - 1 })}</small>
          {/if}
        </p>
      {/key}
      <Verdicts verb="answer" question={waiting[0].id} signs={table.prompt?.silent} />
    </div>
  {/if}
  <div class="card">
    {#if !isOwnCard(story)}<HoldToRead label={table.say('the-solution')}>
        <p class="prose" dir="auto" lang={table.lang(card, 'solution')}>{card.solution}</p>
      </HoldToRead>{:else}<p class="muted">{table.say('on-your-card')}</p>{/if}
    <Button
      icon="light-bulb"
      label={table.say('notes')}
      kind={story.hint_wanted ? 'primary' : 'normal'}
      aria-haspopup="dialog"
      onclick={() => (notes = true)}
    />
    <Action verb="solved" size="normal" kind={waiting.length ? 'normal' : 'primary'} />
  </div>
</div>

{#if notes}<Notes {story} {card} onclose={() => (notes = false)} />{/if}

<style>
  .dock,
  .asked {
    display: grid;
    gap: 0.35rem;
  }
  .dock {
    padding: 0.4rem;
  }
  .asked p {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    animation: next 350ms var(--ease);
  }
  strong {
    min-width: 0;
    flex: 1;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-self: end;
    gap: 0.35rem;
  }
  .card :global(button) {
    min-height: var(--tap);
    padding: 0.1rem 0.5rem;
  }
  @container board (min-width: 34rem) and (max-height: 24rem) {
    .beside {
      grid-template-columns: minmax(0, 1fr) 9.5rem;
    }
    .beside .card {
      grid-template-columns: auto 1fr;
    }
    .beside .card > :global(:first-child) {
      grid-column: 1 / -1;
    }
  }
  @keyframes next {
    from {
      opacity: 0;
      translate: 1.5rem 0;
    }
  }
</style>
