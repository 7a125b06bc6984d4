<!-- Above a board: the one post that waits for the reader, or what a watcher can do. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button, useTable } from '../../ui';
  import type { Connection } from '../net/connection.svelte';
  import Notice from '../parts/Notice.svelte';
  import { tell } from '../toast.svelte';
  import type { Update } from '../wire.gen';
  import { markPointed, pointing, winners } from './posts.svelte';
  import PostActions from './PostActions.svelte';
  import Replies from './Replies.svelte';
  import { t } from './text';
  import { postable, postText } from './wording';

  let { connection, update }: { connection: Connection; update: Update } = $props();

  const table = useTable();
  const { room, posting, you, seat } = $derived(update);
  const dismissed = table.draft<number[]>('shell:dismissed-posts', []);
  const calling = $derived(
    room.posts.find(({ id }) => posting.calling?.includes(id) && !dismissed.value.includes(id)),
  );
  const own = $derived(room.posts.findLast(({ by }) => by === you));
  const [kind] = $derived(postable(posting.offers, table.say));

  markPointed(() => update);

  const pointed = $derived(pointing(room).at(-1)?.id);
  $effect(() => {
    if (pointed) untrack(() => tell(postText(pointing(room).at(-1)!, room, table.say)));
  });
</script>

<div data-post-notice>
  {#if calling}
    <Notice text={postText(calling, room, table.say)}>
      <Replies post={calling} {posting} {connection} />
      {#if !posting.replies?.[calling.id]}
        <Button
          size="small"
          kind="quiet"
          glyph="close"
          label={t('dismiss')}
          onclick={() => (dismissed.value = [...dismissed.value, calling.id])}
        />
      {/if}
    </Notice>
  {:else if winners(room).length}
    {#each winners(room).filter(({ by }, rank) => rank < 2 || by === you) as post (post.id)}
      <Notice text={postText(post, room, table.say)} />
    {/each}
  {:else if seat === null && (own || kind)}
    <Notice text={own ? postText(own, room, table.say) : table.say(`post-${kind}.help`)}>
      <PostActions />
    </Notice>
  {/if}
</div>
