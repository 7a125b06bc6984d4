<!-- Who has asked a bot for what, in the order in which it will serve them. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';

  let { who }: { who: string } = $props();

  const board = useBoard();
  const { say } = $derived(board.table);
  const requests = $derived(board.requestsTo(who));
</script>

{#if requests.length}
  <ol class="plain" aria-label={say('ui-requests', { name: board.name(who) })} data-requests={who}>
    {#each requests as request, index (request.by)}
      <li class={{ urgent: request.wish === 'free' }}>
        <Icon name="talk" />
        {say(index ? 'ui-request-later' : 'ui-request-first', {
          name: board.name(request.by),
          player: say.seat(board.member(request.by)!.seat),
        })}
        <b>{board.wording(request)}</b>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    font-size: 0.82rem;
    line-height: 1.25;
  }
  .urgent b {
    color: var(--bad);
  }
</style>
