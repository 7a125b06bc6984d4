<!-- A conspirator card in full: what it does, and how to play it or why it can't be. -->
<script lang="ts">
  import { Button, can, Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import Planner from '../plots/Planner.svelte';
  import Choice from '../turn/Choice.svelte';
  import Point from './Point.svelte';

  let { id: card, who }: { id: string; who: string } = $props();

  const board = useBoard();
  const { table } = board;
  const { say } = $derived(table);
  const info = $derived(table.reference.cards[card]);
  const plots = $derived(table.view.plots.filter((plot) => plot.card === card));
  let wanted = $state<string>();
  const plot = $derived(
    plots.find(({ target }) => target === wanted) ?? plots.find(({ missing }) => !missing.length) ?? plots[0],
  );
  const verbs = $derived(['play', 'hurry', 'summon'].filter((verb) => can(table.prompt, verb, { card })));
  const blocked = $derived(
    who === table.view.active && board.acting ? table.view.blocked_cards[card] : undefined,
  );
</script>

<div class="stack">
  <div class={['card paper', info.kind]}>
    <span class="art"><Icon name={info.icon} size="72%" /></span>
    <div>
      <p class="eyebrow">
        {say(`ui-kind-${info.kind}`)}
        {#if info.kind !== 'plot'}· {say(`ui-timing-${info.timing}`)}{/if}
      </p>
      <p>{board.rule(info.rule)}</p>
      {#if info.kind === 'restricted'}<p class="muted"><i>{say('ui-restricted-help')}</i></p>{/if}
    </div>
  </div>
  {#if plots.length > 1}
    <div class="row" role="group" aria-label={say('field-target')}>
      {#each plots as { target } (target)}
        <Button size="small" pressed={target === plot.target} onclick={() => (wanted = target)}>
          {board.name(target)}
        </Button>
      {/each}
    </div>
  {/if}
  {#if plot}{#key plot.target}<Planner {plot} />{/key}{/if}
  {#if blocked && !plots.some(({ missing }) => missing.length)}
    <p class="blocked"><Icon name="hazard-sign" /> {board.tell(blocked)}</p>
  {/if}
  {#each verbs as verb (verb)}
    <Choice {verb} given={{ card }} label={verb === 'play' ? say('ui-play-this') : undefined} />
  {/each}
  <Point id={card} />
  {#if can(table.prompt, 'drop', { card })}
    <Button
      kind="quiet"
      size="small"
      move={{ verb: 'drop', card }}
      confirm={{
        title: say('verb-drop'),
        text: say('ui-drop-sure', { name: board.name(card) }),
        danger: true,
      }}
    >
      {say('ui-drop')}
    </Button>
  {/if}
</div>

<style>
  .card {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.6rem;
    line-height: 1.25;
  }
  .art {
    display: grid;
    flex: none;
    width: 4rem;
    height: 4rem;
    border-radius: 0.3rem;
    background: #3d4a48;
    color: var(--paper);
    place-items: center;
  }
  .restricted .art {
    background: var(--blood);
  }
  .plot .art {
    background: #15191b;
    color: var(--accent);
  }
  .blocked {
    color: var(--warn);
    font-weight: 600;
  }
  /* So that the planner's button can stick to the foot of the whole sheet. */
  .stack > :global(.planner) {
    display: contents;
  }
</style>
