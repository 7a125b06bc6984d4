<!-- What the whole table watches: the stage decks and their raids, Support, and Dissent. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { DISSENT_SLOTS, ICONS, MOST_SUPPORT } from '../pieces';
  import { percent } from '../plots/odds';

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const view = $derived(table.view);
  const tracks = () => (board.detail = { of: 'tracks' });
</script>

<div class="status-bar">
  <button
    type="button"
    class="panel"
    data-stages
    onclick={() => (board.detail = { of: 'stage', stage: view.stage })}
  >
    <span class="label">
      <b>{say('ui-stage', { stage: view.stage })}</b>
      <span class={{ risk: view.raid_chance }}>
        {say('ui-raid-chance', { chance: percent(view.raid_chance) })}
      </span>
    </span>
    <span class="cells" aria-hidden="true">
      {#each view.stages as { size, raids }, index (index)}
        <span class={['deck', { on: index + 1 === view.stage, spent: !size }]}>
          {size || ''}
          <span class="raids">
            {#each { length: raids }}<i></i>{/each}
          </span>
        </span>
      {/each}
    </span>
  </button>
  <button type="button" class="panel" onclick={tracks}>
    <span class="label">{say('ui-support')} <b class="figure" data-support>{view.support}</b></span>
    <span class="cells" aria-hidden="true">
      {#each { length: MOST_SUPPORT }, step}
        <i class={['step', { on: step < view.support }]} style:height="{40 + step * 10}%"></i>
      {/each}
    </span>
  </button>
  <button type="button" class="panel" onclick={tracks}>
    <span class="label">{say('ui-dissent')} <span class="sr-only">{view.dissent}/{DISSENT_SLOTS}</span></span>
    <span class="cells" aria-hidden="true">
      {#each { length: DISSENT_SLOTS }, slot}
        <span class={['slot', { on: slot < view.dissent }]}><Icon name={ICONS.target} size="90%" /></span>
      {/each}
    </span>
  </button>
  <button type="button" class="piles panel" onclick={() => (board.detail = { of: 'discards' })}>
    <span class="label">{say('ui-deck')} <b class="figure">{view.deck}</b></span>
    <span class="label">
      {say('ui-discards')} <b class="figure">{view.discards.length + view.discarded_items.length}</b>
    </span>
  </button>
</div>

<style>
  .status-bar {
    display: flex;
    gap: 0.25rem;
    border-radius: 0.5rem;
  }
  .panel {
    position: relative;
    display: grid;
    flex: 2 1 auto;
    gap: 0.15rem;
    padding: 0.2rem 0.4rem 0.3rem;
    border-radius: 0.5rem;
  }
  .panel:first-child {
    flex-grow: 5;
  }
  .label {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.4rem;
    font-size: 0.8rem;
    line-height: 1.2;
    white-space: nowrap;
  }
  .risk {
    color: var(--bad);
    font-weight: 600;
  }
  .cells {
    display: flex;
    align-items: flex-end;
    gap: 2px;
    height: 1.3rem;
  }
  .deck {
    position: relative;
    flex: 1;
    height: 100%;
    border-radius: 2px;
    background: #ffffff1c;
    font-size: 0.75rem;
    line-height: 1.15;
  }
  .deck.on {
    background: var(--paper);
    color: var(--ink);
    font-weight: 700;
  }
  .deck.spent {
    background: none;
    box-shadow: inset 0 0 0 1px #ffffff1c;
  }
  .raids {
    position: absolute;
    display: flex;
    justify-content: center;
    gap: 1px;
    inset: auto 0 0.12rem;
  }
  .raids i {
    width: 0.26rem;
    height: 0.26rem;
    border-radius: 50%;
    background: #f0604f;
  }
  .step {
    flex: 1;
    border-radius: 1px;
    background: #ffffff1c;
    transition: background 0.6s;
  }
  .step.on {
    background: #d7867a;
  }
  .slot {
    display: grid;
    width: 1.25rem;
    height: 1.25rem;
    border: 1px dashed #ffffff40;
    border-radius: 0.25rem;
    color: #0000;
    place-items: center;
    transition: 0.5s;
  }
  .slot.on {
    background: #e3c273;
    color: var(--ink);
  }
  .piles {
    display: none;
  }
  @container board (min-width: 44rem) and (min-height: 24rem) {
    .piles {
      display: grid;
    }
  }
</style>
