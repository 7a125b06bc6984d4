<!-- A space: its tile while it has one, and what it takes in delivery. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { useBoard } from '../context.svelte';
  import { ICONS, ITEM_ICONS, VERB_ICONS } from '../pieces';
  import { PLACES } from './places';
  import { spot } from './sheet';

  interface Props {
    id: string;
    lit?: boolean;
    /** The one space that Tab stops at. Arrow keys lead to the rest. */
    stop?: boolean;
    onclick?: () => void;
    onfocus?: (event: FocusEvent) => void;
    onkeydown?: (event: KeyboardEvent) => void;
  }

  let { id, lit, stop, ...handlers }: Props = $props();

  const SIGNS: Record<string, string> = { 'train-station': 'steam-locomotive', paris: 'flying-flag' };

  const board = useBoard();
  const { table } = board;
  const { space, note, rule } = $derived(table.reference.spaces[id]);
  const open = $derived(table.view.open.includes(id));
  const tile = $derived(table.view.tiles[id]);
  const steps = $derived(lit && !board.aiming ? table.view.routes[id]?.length : undefined);
  const sign = $derived.by(() => {
    if (space.delivery) return space.delivery.item ? ITEM_ICONS[space.delivery.item] : VERB_ICONS.deliver;
    return note ? ICONS.camp : (SIGNS[id] ?? 'passport');
  });
  const facts = $derived(
    [
      board.name(id),
      ...(steps ? [table.say('ui-steps', { steps })] : []),
      ...board.describe(id),
      board.rule(rule),
    ].join('. '),
  );
</script>

<button
  type="button"
  class={[
    'place plain',
    { lit, closed: !open, camp: note, fortified: space.fortified, picked: board.place === id },
  ]}
  style={spot(PLACES[id])}
  tabindex={stop ? 0 : -1}
  data-space={id}
  data-lit={lit || undefined}
  data-meaning={board.place === id ? `go to ${id}` : id}
  {...handlers}
>
  <span class="ground"></span>
  {#if !open && !note}
    <span class="stage figure" aria-hidden="true">{space.stage > table.view.stage ? space.stage : '×'}</span>
  {:else if tile === undefined}
    <Icon name={sign} size="1.15em" />
  {:else}
    {#key tile}
      <span class={['tile figure', { up: tile }]} aria-hidden="true">
        {#if tile}<Icon name={ITEM_ICONS[tile]} size="1.15em" />{:else}?{/if}
      </span>
    {/key}
    <span class="wants"><Icon name={sign} size="0.72em" /></span>
  {/if}
  {#if steps}<span class="steps" aria-hidden="true">{steps}</span>{/if}
  <span class="name" aria-hidden="true">
    {board.placeName(id)}
  </span>
  <span class="sr-only">{facts}</span>
</button>

<style>
  .place {
    position: absolute;
    display: grid;
    width: 2.1em;
    height: 2.1em;
    border-radius: 50%;
    color: var(--ink);
    outline-color: #000;
    outline-offset: 0.35em;
    place-items: center;
    translate: -50% -50%;
  }
  .place:focus-visible {
    outline: 3px solid #000;
  }
  .place > :global(:not(.sr-only)) {
    position: relative;
    grid-area: 1 / 1;
  }
  .ground {
    width: 100%;
    height: 100%;
    border: 0.12em solid #3b3025;
    border-radius: 50%;
    background: #f8f1de;
    box-shadow: 0 0.1em 0.2em #0006;
  }
  /* Square, with battlements. */
  .fortified .ground {
    border-radius: 0.1em;
    background: #b9b4a6;
    outline: 0.2em dashed #3b3025;
  }
  .lit::before {
    position: absolute;
    border: 0.14em solid #0b5c73;
    border-radius: 50%;
    background: #9fe6f3;
    content: '';
    inset: -0.4em;
  }
  .picked::before {
    position: absolute;
    border: 0.24em solid #10222a;
    border-radius: 50%;
    background: #fff;
    content: '';
    inset: -0.5em;
  }
  .fortified::before {
    border-radius: 0.35em;
  }
  .camp {
    color: #efe4cb;
  }
  .camp .ground {
    background: #2b2724;
  }
  .closed .ground {
    box-shadow: none;
    opacity: 0.4;
    scale: 0.72;
  }
  .stage {
    display: var(--names);
    color: #3f3527;
    font-size: max(0.8em, var(--least));
  }
  .tile {
    display: grid;
    width: 1.4em;
    height: 1.4em;
    border-radius: 0.2em;
    background: #54412e;
    color: #f3e6c6;
    line-height: 1;
    place-items: center;
    rotate: -5deg;
  }
  .tile.up {
    animation: turn 0.5s var(--ease);
    background: #e9b949;
    box-shadow: 0 0 0 1px #54412e;
    color: var(--ink);
  }
  .place > span.wants,
  .place > span.steps {
    position: absolute;
    right: -0.55em;
    display: grid;
    border-radius: 50%;
    line-height: 1;
    place-items: center;
  }
  .wants {
    bottom: -0.15em;
    width: 1.05em;
    height: 1.05em;
    border: 1px solid #3b3025;
    background: #f8f1de;
  }
  .place > span.steps {
    top: -0.1em;
    right: -0.85em;
    display: var(--names);
    width: 1.3em;
    height: 1.3em;
    background: #0b5c73;
    color: #fff;
    font-size: max(0.74em, var(--least));
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }
  .place > span.name {
    position: absolute;
    top: calc(100% + 0.2em);
    display: var(--names);
    width: max-content;
    max-width: 8em;
    overflow-wrap: normal;
    padding: 0 0.25em;
    border-radius: 0.3em;
    background: #efe5cdd9;
    color: var(--ink);
    font-size: max(0.76em, var(--least));
    font-weight: 650;
    line-height: 1.05;
    text-align: center;
  }
  .closed > span.name {
    top: 88%;
    background: none;
    color: #463b2c;
    font-style: italic;
    font-weight: 450;
  }
  .picked > span.name {
    display: block;
  }
  @keyframes turn {
    from {
      transform: rotateY(90deg) scale(1.8);
    }
  }
</style>
