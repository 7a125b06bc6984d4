<!-- What the reader can do about one post: play its move, or reply. -->
<script lang="ts">
  import { Button, legal, useTable, type Move } from '../../ui';
  import type { Connection } from '../net/connection.svelte';
  import type { Post, Posting } from '../wire.gen';

  let { post, posting, connection }: { post: Post; posting: Posting; connection: Connection } = $props();

  const table = useTable();
  const key = $derived(`post-${post.kind}`);
  const move = $derived(post.move as Move);
</script>

{#if posting.calling?.includes(post.id) && table.say.has(`${key}.take`) && legal(table.prompt, move)}
  <Button size="small" kind="primary" {move}>{table.say(`${key}.take`)}</Button>
{/if}
{#each posting.replies?.[post.id] ?? [] as reply (reply)}
  <Button
    size="small"
    pressed={post.reply ? post.reply === reply : undefined}
    data-meaning="{post.id} {reply}"
    onclick={() => connection.send({ type: 'reply', post: post.id, reply })}
  >
    {table.say(`${key}.${reply}`)}
  </Button>
{/each}
