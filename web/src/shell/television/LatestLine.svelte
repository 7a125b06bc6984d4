<!-- All that the shared screen keeps of the log: the newest line that matters. -->
<script lang="ts">
  import { useTable } from '../../ui';
  import { lookOf } from '../games';
  import { logText } from '../play/log/wording';
  import type { Line } from '../wire.gen';

  let { log, game }: { log: Line[]; game: string } = $props();

  const table = useTable();
  const { minor = [], headings = [] } = $derived(lookOf(game));
  const matters = ({ kind, key }: Line) => kind !== 'game' || ![...minor, ...headings].includes(key);
  const line = $derived(log.findLast(matters));
</script>

{#if line}
  {#key line.n}<p class="latest" data-excerpt>{logText(line, table.say)}</p>{/key}
{/if}

<style>
  p {
    display: -webkit-box;
    overflow: hidden;
    animation: arrive 300ms var(--ease);
    -webkit-box-orient: vertical;
    color: var(--muted);
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
