<!-- A piece of any kind. -->
<script lang="ts">
  import { Die, Icon, SeatBadge, useTable } from '../../../ui';
  import { plainWords } from '../../../ui/naming';
  import CardFace from './CardFace.svelte';
  import HandOfCards from './HandOfCards.svelte';
  import { cardWords, paint, type Piece } from './pieces';
  import StackOfCards from './StackOfCards.svelte';
  import Tap from './Tap.svelte';
  import { t } from './text';
  import TrackOfSpaces from './TrackOfSpaces.svelte';

  /** `name` is the view's key that it lies under. */
  let { piece, name }: { piece: Piece; name?: string } = $props();

  const table = useTable();

  function tokenName(id: string): string {
    const key = [`token-${id}`, `view-${name}.value`].find(table.say.has);
    return key ? table.say(key, { value: id }) : '';
  }
</script>

{#if piece.piece === 'hand'}
  <HandOfCards hand={piece} />
{:else if piece.piece === 'stack'}
  <StackOfCards stack={piece} />
{:else if piece.piece === 'track'}
  <TrackOfSpaces track={piece} />
{:else if piece.piece === 'card'}
  {const { name, text } = $derived(cardWords(piece, table.say))}
  <span class="piece">
    <Tap {piece} label={[name || t('face-down'), text].filter(Boolean).join('. ')}>
      <CardFace card={piece} />
    </Tap>
    {#if typeof piece.seat === 'number'}<span class="owner"><SeatBadge seat={piece.seat} bare /></span>{/if}
  </span>
{:else if piece.piece === 'die'}
  <span class="piece">
    <Tap {piece} label={piece.value === null ? t('hidden-die') : t('die-showing', { value: piece.value })}>
      <Die
        value={piece.value ?? undefined}
        sides={piece.sides}
        roll={piece.value}
        size="max(2.75rem, var(--card) * 0.6)"
        {...paint(piece.colour)}
      />
    </Tap>
  </span>
{:else}
  {const called = $derived(tokenName(piece.id))}
  {const count = $derived(piece.count ?? undefined)}
  {const { colour, ink } = $derived(paint(piece.colour))}
  <span class="piece">
    <Tap {piece} label={(count === undefined ? '' : `${count} × `) + (called || plainWords(piece.id))}>
      <span class="token figure">
        <span class="disc" style:background-color={colour} style:color={ink}>
          {#if piece.icon}<Icon name={piece.icon} size="62%" />{/if}
        </span>
        {#if count !== undefined}× {count}{/if}
      </span>
    </Tap>
    {#if called}<small aria-hidden="true">{called}</small>{/if}
  </span>
{/if}

<style>
  .piece {
    display: inline-grid;
    gap: 0.2rem;
    justify-items: center;
  }
  .piece > :global(.tap) {
    width: auto;
  }
  .owner {
    max-width: max(var(--card), 5rem);
    font-size: 0.85rem;
  }
  .token {
    display: flex;
    align-items: center;
    gap: 0.3em;
    border-radius: 2rem;
    white-space: nowrap;
  }
  .disc {
    display: grid;
    width: calc(var(--card) * 0.6);
    height: calc(var(--card) * 0.6);
    border: 0.12rem solid #f0e6cf;
    border-radius: 50%;
    background-image: linear-gradient(#ffffff26, #0000001f);
    box-shadow: 0 0.15rem 0.2rem #0009;
    place-items: center;
  }
</style>
