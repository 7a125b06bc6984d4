<!-- All that is this seat's own: its hand, its draft, its Destiny, and the way to cut in. -->
<script lang="ts">
  import { Button, can, HoldToRead } from '../../../ui';
  import { useMekhane } from '../view';
  import type { Choice } from './choice.svelte';
  import Composer from './Composer.svelte';
  import Destiny from './Destiny.svelte';
  import Hand from './Hand.svelte';
  import Speaking from './Speaking.svelte';

  let { choice }: { choice: Choice } = $props();

  const table = useMekhane();
  const { view, prompt, say } = $derived(table);
  const { destiny, reserve } = $derived(view.seats[view.seat ?? view.fate]);
  const answers = $derived(['pass', 'close', 'pass_shared'].filter((verb) => can(prompt, verb)));
  const busy = $derived(choice.complete || !!choice.speaking);
  const hasFloor = $derived(choice.asked || !!choice.speaking);
  let dock = $state<HTMLElement>();
  let used = false;

  // The hand and the draft take each other's place, and must not take the keyboard's focus with them.
  $effect(() => {
    void busy;
    if (used && !(document.activeElement as HTMLElement).offsetParent) dock?.focus({ preventScroll: true });
  });
</script>

{#if busy || destiny || view.hand.length || answers.length}
  <div
    class={['dock', { busy, telling: busy && hasFloor }]}
    tabindex="-1"
    bind:this={dock}
    onfocusin={() => (used = true)}
  >
    {#if view.hand.length}<Hand {choice} />{/if}

    {#if choice.speaking}
      <div class="desk"><Speaking telling={choice.speaking} /></div>
    {:else if choice.complete}
      <div class="desk"><Composer {choice} /></div>
    {/if}

    {#if destiny || answers.length}
      <div class="tools">
        {#if destiny}
          <HoldToRead label={say('ui-destiny')}><Destiny {destiny} /></HoldToRead>
        {/if}
        {#if destiny && !hasFloor}
          <Button
            move={{ verb: 'interject' }}
            confirm={{
              title: say('ui-interject'),
              text: say('ui-interject.cost', { left: reserve - 1 }),
              action: say('ui-interject.draw'),
            }}
          >
            <span class="interject">
              {say('verb-interject')}
              <small>{say('reserve-left', { count: reserve })}</small>
            </span>
          </Button>
        {/if}
        {#each answers as verb, index (verb)}
          <Button kind={index ? 'normal' : 'primary'} move={{ verb }}>{say(`verb-${verb}`)}</Button>
        {/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .dock {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.35rem;
    box-shadow: none;
  }
  .busy > :global(.hand),
  .telling .tools {
    display: none;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    font-size: 0.9rem;
  }
  .tools > :global(*) {
    flex: 1 1 auto;
  }
  .tools :global(button) {
    gap: 0.35rem;
    min-height: var(--tap);
    padding: 0.1rem 0.4rem;
  }
  .tools :global(small) {
    font-size: 0.75rem;
    font-weight: 400;
  }
  .interject {
    display: grid;
    line-height: 1.1;
  }

  @container board (min-width: 34rem) and (max-height: 26rem) {
    .tools :global(button) {
      min-height: 2.4rem;
    }
  }
  @container board (min-width: 44rem) and (height > 26rem) {
    .dock {
      flex-flow: row wrap;
      align-items: center;
      gap: 0.4rem 0.9rem;
      min-height: 9.6rem;
      padding: 0.5rem;
    }
    .busy > :global(.hand),
    .telling .tools {
      display: flex;
    }
    .desk {
      flex: 1 0 19rem;
    }
    .tools {
      flex: 0 0 11rem;
      margin-inline-start: auto;
    }
    .tools > :global(:first-child) {
      flex-basis: 100%;
    }
  }
</style>
