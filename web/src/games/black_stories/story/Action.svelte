<!-- A move of a story, while it is on offer. One that shows the solution or can't be undone asks first. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { Button, can, useTable } from '../../../ui';
  import type { View } from '../types.gen';

  let { verb, ...look }: { verb: string } & ComponentProps<typeof Button> = $props();

  const table = useTable<View>();
  const { say } = $derived(table);
  const alone = $derived(table.view.voters.length === 1 && say.has(`confirm-${verb}.alone`));
  const confirm = $derived(
    say.has(`confirm-${verb}`) && {
      title: say(`verb-${verb}`),
      text: say(`confirm-${verb}${alone ? '.alone' : ''}`),
      action: say(`verb-${verb}`),
    },
  );
</script>

{#if can(table.prompt, verb)}
  <Button size="small" move={{ verb }} {confirm} {...look}>
    {say(say.has(`short-${verb}`) ? `short-${verb}` : `verb-${verb}`)}
  </Button>
{/if}
