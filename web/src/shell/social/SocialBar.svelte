<!-- Between the log and the chat: reactions, the call, and the table's posts. -->
<script lang="ts">
  import { Button, Sheet, useTable } from '../../ui';
  import type { Connection } from '../net/connection.svelte';
  import type { Reaction, Update } from '../wire.gen';
  import CallLink from './CallLink.svelte';
  import PostActions from './PostActions.svelte';
  import { REACTIONS } from './reactions';
  import Replies from './Replies.svelte';
  import { t } from './text';
  import { postText } from './wording';

  let { connection, update }: { connection: Connection; update: Update } = $props();

  const table = useTable();
  const { room, posting, you } = $derived(update);
  let reading = $state(false);
</script>

<div class="row">
  {#if room.call}<CallLink link={room.call} />{/if}
  <PostActions />
  {#if room.posts.length}
    <Button size="small" kind="quiet" data-meaning="posts" onclick={() => (reading = true)}>
      {t('posts.count', { count: room.posts.length })}
    </Button>
  {/if}
</div>
{#if room.reactions}
  <div class="reactions" role="group" aria-label={t('reactions')}>
    {#each Object.entries(REACTIONS) as [reaction, { icon, colour }] (reaction)}
      <Button
        kind="quiet"
        {icon}
        label={t(`reaction.${reaction}`)}
        style="color: {colour}"
        repeatable
        disabled={!!table.prompt?.silent}
        onclick={() => connection.react(reaction as Reaction)}
      />
    {/each}
  </div>
{/if}

{#if reading && room.posts.length}
  <Sheet title={t('posts')} onclose={() => (reading = false)}>
    <ul class="plain stack" data-posts>
      {#each room.posts.toReversed() as post (post.id)}
        <li class="panel stack">
          <p dir="auto">{postText(post, room, table.say)}</p>
          <div class="row">
            <Replies {post} {posting} {connection} />
            {#if !post.lasting && (post.by === you || connection.hosting)}
              <Button
                size="small"
                kind="quiet"
                data-meaning="{post.id} down"
                onclick={() => connection.send({ type: 'take_down', post: post.id })}
              >
                {t('posts.take-down')}
              </Button>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
  </Sheet>
{/if}

<style>
  .row:not(:has(*)) {
    display: none;
  }
  .reactions {
    display: flex;
    flex: none;
    justify-content: space-between;
  }
  .reactions :global(svg) {
    scale: 1.35;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
