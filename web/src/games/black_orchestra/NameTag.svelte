<!-- Any piece, card or place by its id: its picture and name, and with `full` what there is to know of it. -->
<script lang="ts">
  import { Icon } from '../../ui';
  import { useBoard } from './context.svelte';
  import Portrait from './Portrait.svelte';

  let { id, full = false }: { id: string; full?: boolean } = $props();

  const board = useBoard();
  const { table } = board;
  const kind = $derived(board.kindOf(id));
  const card = $derived(kind === 'card' ? table.reference.cards[id] : undefined);

  const about = $derived.by(() => {
    const { reference, view, say } = table;
    if (card) return board.rule(card.rule);
    if (kind === 'event') return board.rule(reference.events[id].rule);
    if (kind === 'space') return board.describe(id).join(' · ');
    if (kind === 'leader') return view.leaders[id] && board.name(view.leaders[id]);
    const member = board.member(id);
    return (
      member &&
      `${say(`motivation-${member.motivation}`)} · ${say('ui-suspicion')} ${say(`suspicion-${member.suspicion}`)}`
    );
  });
</script>

<span class={['name-tag', kind, card?.kind, { full }]}>
  <span class="picture">
    {#if kind === 'conspirator'}<Portrait {id} />{:else}<Icon name={board.iconOf(id)} size="80%" />{/if}
  </span>
  <span class="words">
    <span class="name">
      {board.name(id)}
      {#if card && card.kind !== 'ordinary'}
        <span class={full ? 'tag' : 'sr-only'}>{table.say(`ui-kind-${card.kind}`)}</span>
        {#if !full && card.kind === 'restricted'}<b aria-hidden="true">!</b>{/if}
      {/if}
    </span>
    {#if full && about}<small>{about}</small>{/if}
  </span>
</span>

<style>
  .name-tag {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    text-align: start;
  }
  .picture {
    display: grid;
    flex: none;
    width: 1.5em;
    height: 1.5em;
    border-radius: 0.25em;
    background: var(--paper);
    color: var(--ink);
    place-items: center;
  }
  .full {
    gap: 0.55em;
  }
  .full .picture {
    width: 2.1em;
    height: 2.1em;
  }
  .conspirator .picture {
    border-radius: 50%;
  }
  .item .picture {
    background: #e9b949;
  }
  .restricted .picture {
    background: var(--blood);
    color: #fff;
  }
  .plot .picture,
  .leader .picture {
    background: #15191b;
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
  }
  .words {
    display: grid;
    min-width: 0;
  }
  .name {
    font-weight: 600;
    line-height: 1.15;
  }
  small {
    font-weight: 400;
    line-height: 1.2;
  }
  .tag {
    padding: 0 0.3em;
    border: 1px solid;
    border-radius: 0.2em;
    font-size: 0.75rem;
    white-space: nowrap;
  }
  b {
    color: var(--bad);
  }
</style>
