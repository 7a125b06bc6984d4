<!--
  A choice for each of some verbs, set so that none hides below another's list: plain buttons come first,
  lists are shown one at a time, and Pass stays at the foot.
-->
<script lang="ts">
  import { Button, offersOf } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import Choice from './Choice.svelte';

  let { verbs, titled = false }: { verbs: string[]; titled?: boolean } = $props();

  const { table } = useBoard();
  const lists = $derived(
    verbs.filter((verb) => Object.keys(offersOf(table.prompt, verb)[0]?.fields ?? {}).length),
  );
  let wanted = $state<string>();
  const shown = $derived(lists.find((verb) => verb === wanted) ?? lists[0]);
</script>

{#each verbs.filter((verb) => verb !== 'pass' && !lists.includes(verb)) as verb (verb)}
  <Choice {verb} among={lists.length > 0} />
{/each}
{#if lists.length > 1}
  <div class="row">
    {#each lists as verb (verb)}
      <Button size="small" pressed={verb === shown} data-use={verb} onclick={() => (wanted = verb)}>
        {table.say(verb === 'reorder' ? 'ui-reorder' : `verb-${verb}`)}
      </Button>
    {/each}
  </div>
{/if}
{#if shown}
  {#key shown}<Choice verb={shown} titled={lists.length === 1 && (titled || verbs.length > 1)} />{/key}
{/if}
{#if verbs.includes('pass')}<Choice verb="pass" />{/if}

<style>
  .row > :global(*) {
    flex: 1;
  }
</style>
