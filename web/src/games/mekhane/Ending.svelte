<script lang="ts">
  import { Button, can, Sheet } from '../../ui';
  import BookLinks from './story/BookLinks.svelte';
  import Reveal from './table/Reveal.svelte';
  import { titleOf, type Mekhane } from './view';
  import Tale from './story/Tale.svelte';

  let { table }: { table: Mekhane } = $props();

  let rewriting = $state(false);
</script>

<div class="stack">
  <div class="row">
    <BookLinks />
    {#if can(table.asides, 'caption')}
      <Button size="small" icon="quill-ink" onclick={() => (rewriting = true)}>
        {table.say('ui-mend-any')}
      </Button>
    {/if}
  </div>
  <Reveal view={table.view} />
</div>

<Sheet title={titleOf(table)} bind:open={rewriting} paper wide><Tale /></Sheet>

<style>
  .row {
    justify-content: center;
  }
</style>
