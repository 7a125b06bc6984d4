<script lang="ts">
  import { useTable } from '../../../ui';
  import type { View } from '../types.gen';
  import Chips from './Chips.svelte';

  const table = useTable<View>();
</script>

<ul class="plain" aria-label={table.say('purses')}>
  {#each table.view.purses.keys() as seat (seat)}
    <li class={{ active: seat === table.view.spinner }}><Chips {seat} /></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 0.5rem;
  }
  li {
    flex: 0 1 18rem;
    min-width: 0;
    padding: 0.35rem 0.5rem;
    border-radius: 0.5rem;
    background: #0c0a0a99;
  }
  .active {
    box-shadow: inset 0 -0.2rem var(--accent);
  }
</style>
