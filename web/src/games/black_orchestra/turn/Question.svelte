<!-- Any prompt but a turn's actions: a choice for each verb on offer. -->
<script lang="ts">
  import { valuesOf } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import Plots from '../plots/Plots.svelte';
  import Choices from './Choices.svelte';

  const { table } = useBoard();
  const prompt = $derived(table.prompt);
  // An optional prompt's free cards are played from the hand.
  const verbs = $derived([...new Set(prompt?.required ? prompt.offers.map(({ verb }) => verb) : [])]);
</script>

{#if prompt && verbs.length}
  {#key prompt.id}
    {const question = $derived(table.say(`${prompt.about}.you`, prompt.args))}
    <div class="question" role="group" aria-label={question} data-question={prompt.about}>
      {#if verbs.includes('attempt')}<Plots only={valuesOf<string>(prompt, 'attempt', 'card')} />{/if}
      <Choices {verbs} titled />
    </div>
  {/key}
{/if}

<style>
  .question {
    display: grid;
    gap: 0.4rem;
    min-height: 0;
    padding: 0.2rem;
    overflow-y: auto;
    font-size: 0.9rem;
  }
  .question > :global([data-choice='pass']) {
    position: sticky;
    bottom: -0.2rem;
  }
</style>
