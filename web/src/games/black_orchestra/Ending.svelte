<!-- Adds the game to this device's record, and tells how it ended. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Orchestra } from './context.svelte';
  import Deferred from './deferred/Deferred.svelte';
  import { record } from './record';

  let { table }: { table: Orchestra } = $props();

  untrack(() => {
    if (!table.draft('played', false).value) return;
    const { view } = table;
    record({
      match: location.pathname,
      difficulty: view.options.difficulty ?? 'standard',
      conspirators: view.team.filter(({ seat }) => seat === table.seat).map(({ id }) => id),
      won: view.ending === 'killed',
    });
  });
</script>

<Deferred>{#snippet children({ Summary })}<Summary {table} />{/snippet}</Deferred>
