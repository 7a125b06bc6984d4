<!-- All that the shared screen keeps of the log: the newest line that matters. -->
<script lang="ts">
  import { useTable } from '../../ui';
  import { lookOf } from '../games';
  import { logText } from '../play/log/wording';
  import type { Line } from '../wire.gen';

  let { log, game, staged }: { log: Line[]; game: string; staged: boolean } = $props();

  const table = useTable();
  const { minor = [], headings = [] } = $derived(lookOf(game));
  /** A stage sets a card's or a player's text itself, and may be about to reveal it. */
  const quotes = ({ key, args }: Line) => staged && 'text' in args && !table.say.has(`${key}.log`);
  /** An open post has its own place on the strip. */
  const posted = ({ key, args }: Line) => key.startsWith('post-') && !args.reply;
  const matters = (line: Line) =>
    line.kind !== 'game' ? !posted(line) : !([...minor, ...headings].includes(line.key) || quotes(line));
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
