<script lang="ts">
  import { Button, flyBetween } from '../../ui';
  import { closeOnBack } from '../../ui/controls/back';
  import Reports from './reports/Reports.svelte';
  import Events from './decks/Events.svelte';
  import StatusBar from './decks/StatusBar.svelte';
  import { provideBoard, type Detail, type Orchestra } from './context.svelte';
  import Deferred from './deferred/Deferred.svelte';
  import { loader } from './deferred/loader.svelte';
  import { keepFocus } from './focus.svelte';
  import MapView from './map/MapView.svelte';
  import { RollAnimation } from './plots/rollAnimation.svelte';
  import Plots from './plots/Plots.svelte';
  import Tabs from './Tabs.svelte';
  import Choosing from './team/Choosing.svelte';
  import Team from './team/Team.svelte';
  import Dock from './turn/Dock.svelte';

  const props: { table: Orchestra } = $props();
  // svelte-ignore state_referenced_locally (a board is mounted afresh for each table)
  const { table } = props;

  const board = provideBoard(table);
  const animation = new RollAnimation(table, () => loader.parts ?? loader.load());
  const played = table.draft('played', false);

  const asked = $derived(table.prompt?.id);
  const required = $derived(table.prompt?.required);
  const interrogation = $derived(
    table.prompt?.about === 'ask-interrogation' ? table.view.interrogation : null,
  );
  const scene = $derived(!!(animation.attempt ?? interrogation));
  /** The dock shows choices, which need more room than its buttons. */
  const choosing = $derived(board.acting ? !!board.action : required);
  const shortcuts: Detail[] = $derived([
    { of: 'stage', stage: table.view.stage },
    { of: 'discards' },
    { of: 'places' },
    { of: 'tracks' },
  ]);

  // Once play is under way, so that a later loss of the connection finds them loaded.
  table.onEvents(() => void loader.load());

  table.onEvents((events) => {
    for (const { key, args } of events) {
      if (key !== 'procured' && key !== 'delivered') continue;
      const ends = [`[data-space="${args.space}"]`, '.dock'];
      const [from, to] = key === 'procured' ? ends : ends.toReversed();
      flyBetween(from, to, { piece: board.iconOf(args.item), colour: '#e9b949' });
    }
  });

  // A new prompt means that the reader has moved or is wanted. Others' moves leave what is open alone.
  $effect(() => {
    void asked;
    board.cancel();
    if (!required) return;
    played.value = true;
    return () => (board.detail = null);
  });

  // Back closes a panel in the dock, as it does a sheet.
  $effect(() => (board.action ? closeOnBack(() => (board.action = null)) : undefined));
  $effect(() => (board.place ? closeOnBack(() => (board.place = null)) : undefined));

  // Nothing may cover a plot or an interrogation, and a card that has been played needs no reading.
  $effect(() => {
    if (scene) board.detail = null;
  });
  $effect(() => {
    const { detail } = board;
    if (detail?.of === 'card' && !board.member(detail.who)?.cards.includes(detail.id)) board.detail = null;
  });
</script>

<svelte:document onkeydown={({ key }) => key === 'Escape' && board.cancel()} />

<div
  class="orchestra"
  {@attach keepFocus(() => [
    asked,
    scene,
    loader.parts,
    board.action,
    board.place,
    board.detail,
    animation.staging,
  ])}
>
  {#if table.view.phase === 'choosing'}
    <Choosing />
  {:else}
    <div class={['board', `tab-${board.tab}`, { staged: scene, choosing }]}>
      <div class="top"><div class="status"><StatusBar /></div></div>
      <div class="tabs" inert={scene}><Tabs /></div>
      <div class="map" inert={scene}><MapView /></div>
      <div class="reports" inert={scene}><Reports /></div>
      <div class="turn" inert={scene}><Dock covered={scene} /></div>
      {#if scene}
        <div class="scene" tabindex="-1" data-rest>
          <Deferred>
            {#snippet children({ Roll, Interrogation })}
              {#if animation.attempt}
                <Roll attempt={animation.attempt} {animation} />
              {:else if interrogation}
                <Interrogation id={interrogation} />
              {/if}
            {/snippet}
          </Deferred>
        </div>
      {/if}
      <div class={['side', { crowded: table.view.team.length > 3 }]}>
        <div class="panels">
          <div class="decks">
            <Events />
            <div class="shortcuts">
              {#each shortcuts as detail (detail.of)}
                <Button size="small" data-open={detail.of} onclick={() => (board.detail = detail)}>
                  {table.say(`ui-title-${detail.of}`)}
                </Button>
              {/each}
            </div>
          </div>
          <div class="team"><Team /></div>
          <div class="plots"><Plots /></div>
        </div>
      </div>
    </div>
    {#if board.detail}
      <Deferred>
        {#snippet children({ Details })}
          {#if board.detail}<Details detail={board.detail} />{/if}
        {/snippet}
      </Deferred>
    {/if}
  {/if}
</div>

<style>
  .orchestra {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
  }
  :global(:where(.orchestra) small) {
    font-size: max(0.75rem, 0.85em);
  }
  /* The map's share is fixed. The dock has what is left, and scrolls inside that. */
  .board {
    display: grid;
    gap: 0.3rem 0.6rem;
    height: max(100cqh + 0.9rem, 27rem);
    margin: -0.45rem;
    grid-template:
      'top' auto
      'tabs' auto
      'map' minmax(min(15rem, 42cqh), 1fr)
      'turn' minmax(11rem, auto) / minmax(0, 1fr);
  }
  .top {
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr);
  }
  .tabs {
    grid-area: tabs;
  }
  .map,
  .reports,
  .side {
    position: relative;
    grid-area: map;
  }
  .reports {
    z-index: 1;
    overflow: hidden;
    pointer-events: none;
  }
  .turn {
    display: flex;
    flex-direction: column;
    min-height: 0;
    grid-area: turn;
  }
  /* These two scroll in the room that they are given, and ask for none. */
  .side,
  .scene {
    overflow: hidden auto;
    contain: size;
  }
  .scene {
    z-index: 7;
    grid-area: 1 / 1 / -1 / -1;
  }
  .panels {
    display: grid;
    align-content: start;
    gap: 0.5rem;
    grid-template-columns: minmax(0, 1fr);
  }
  .shortcuts {
    display: grid;
    gap: 0.3rem;
    margin-top: 0.4rem;
    grid-template-columns: 1fr 1fr;
  }
  .board > [inert] {
    visibility: hidden;
  }
  @container board (max-width: 43.99rem) or (max-height: 23.99rem) {
    :is(.tab-map, .staged) .side,
    .board:not(.tab-team) .team,
    .board:not(.tab-plots) .plots,
    .board:not(.tab-decks) .decks {
      display: none;
    }
    .staged .top,
    .board:has(:global([data-reports])) :global([data-zoom]),
    .board:not(.tab-map) .map {
      visibility: hidden;
    }
  }
  /* A phone on its side. */
  @container board (min-width: 32rem) and (max-height: 23.99rem) {
    .board {
      gap: 0 0.3rem;
      height: max(100cqh + 0.4rem, 12.5rem);
      margin-block: -0.2rem;
      grid-template:
        'tabs map top' auto
        'tabs map turn' minmax(0, 1fr) / auto minmax(0, 1fr) clamp(19rem, 51cqw, 25rem);
    }
    .status {
      margin-bottom: 0.25rem;
    }
    .choosing .status {
      display: none;
    }
  }
  @container board (min-width: 44rem) and (min-height: 24rem) {
    .board {
      height: 100cqh;
      margin: 0;
      grid-template:
        'top side' auto
        'map side' minmax(46cqh, 1fr)
        'turn side' minmax(7.5rem, auto) / minmax(0, 1fr) clamp(16rem, 31cqw, 24rem);
    }
    .side {
      grid-area: side;
    }
    .crowded :global(:is(.history, .room)) {
      display: none;
    }
    .scene {
      grid-area: map / map / turn / turn;
    }
    .tabs,
    .shortcuts {
      display: none;
    }
  }
</style>
