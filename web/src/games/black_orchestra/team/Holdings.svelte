<!-- A conspirator's cards and items. Each opens for a closer look; a card that can be played is lit. -->
<script lang="ts">
  import { offersOf } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import NameTag from '../NameTag.svelte';
  import type { ConspiratorView } from '../types.gen';

  let { member, large = false }: { member: ConspiratorView; large?: boolean } = $props();

  const board = useBoard();
  const { table } = board;

  const playable = (card: string) =>
    member.seat === table.seat &&
    ['play', 'attempt', 'hurry', 'summon'].some((verb) => offersOf(table.prompt, verb, { card }).length);
</script>

<ul
  class={['holdings plain', { large, packed: large && member.cards.length + member.items.length > 5 }]}
  aria-label={table.say('ui-holds', { name: board.name(member.id) })}
>
  {#each member.cards as id, index (`${id} ${index}`)}
    <li>
      <button
        type="button"
        class={['plain', { lit: playable(id) }]}
        data-card={id}
        onclick={() => (board.detail = { of: 'card', id, who: member.id })}
      >
        <NameTag {id} />
        {#if playable(id)}<span class="sr-only">{table.say('ui-playable')}</span>{/if}
      </button>
    </li>
  {/each}
  {#each member.items as id, index (`${id} ${index}`)}
    <li>
      <button type="button" class="plain" data-item={id} onclick={() => (board.detail = { of: 'item', id })}>
        <NameTag {id} />
      </button>
    </li>
  {/each}
  <li class="room muted">
    {table.say('ui-room', {
      cards: member.cards.length,
      hand: member.hand_limit,
      items: member.items.length,
      bag: member.item_limit,
    })}
  </li>
</ul>

<style>
  .holdings {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem;
    font-size: 0.8rem;
  }
  .large {
    min-height: 2.1rem;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    min-height: 1.55rem;
    padding: 0.15rem 0.4rem 0.15rem 0.15rem;
    border-radius: 0.35rem;
    animation: arrive 0.5s var(--ease);
    background: #ffffff14;
  }
  .large button {
    min-height: 2rem;
    padding-left: 0.35rem;
  }
  /* A full hand must leave a phone room for the map, so its items go by their pictures. */
  @container board (max-width: 43.99rem) or (max-height: 23.99rem) {
    .packed button {
      min-height: 1.7rem;
      padding-inline: 0.2rem 0.3rem;
    }
    .packed .room {
      display: none;
    }
    .packed [data-item] :global(.words) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
  .lit {
    background: #d9bd7c30;
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .room {
    font-size: 0.75rem;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 -0.8rem;
    }
  }
</style>
