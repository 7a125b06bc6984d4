<!-- On the shared screen's strip: reactions while there are any, and otherwise the posts in turn. -->
<script lang="ts">
  import { useTable } from '../../ui';
  import type { Connection } from '../net/connection.svelte';
  import type { Update } from '../wire.gen';
  import { markPointed, winners } from './posts.svelte';
  import Reactions from './Reactions.svelte';
  import { postText } from './wording';

  let { connection, update }: { connection: Connection; update: Update } = $props();

  const EACH = 7000;

  const table = useTable();
  const { room } = $derived(update);
  const open = $derived(room.posts.filter(({ reply }) => !reply));
  const posts = $derived(winners(room).length ? winners(room) : open.toReversed());
  const newest = $derived(posts.map(({ id }) => id).join());
  let turns = $state(0);
  const place = $derived(turns % posts.length);

  $effect(() => {
    turns = 0;
    if (!newest.includes(',')) return;
    const timer = setInterval(() => turns++, EACH);
    return () => clearInterval(timer);
  });

  markPointed(() => update);
</script>

{#if connection.reactions.length}
  <div class={{ wide: posts.length }}><Reactions {connection} /></div>
{:else if posts.length}
  <div class="post wide paper" data-strip-post>
    <p dir="auto" data-excerpt>{postText(posts[place], room, table.say)}</p>
    {#if posts.length > 1}<span class="figure">{place + 1}/{posts.length}</span>{/if}
  </div>
{/if}

<style>
  .wide {
    flex: 0 1 27rem;
  }
  .post {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    padding: 0.3rem 0.75rem;
    line-height: 1.2;
  }
  p {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
