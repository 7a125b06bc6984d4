<!-- A card small enough for a phone: its picture, and its name as text. Without `onclick` it is only shown. -->
<script lang="ts">
  import { Glyph } from '../../../ui';

  interface Props {
    src: string;
    name: string;
    label?: string;
    lit?: boolean;
    selected?: boolean;
    /** A tap puts it back. */
    removable?: boolean;
    onclick?: () => void;
  }

  let { src, name, label, lit, selected, removable, onclick }: Props = $props();
</script>

<svelte:element
  this={onclick ? 'button' : 'span'}
  {...onclick ? { type: 'button', 'aria-label': label, 'aria-pressed': selected, onclick } : {}}
  class={['tile plain', { lit, selected }]}
>
  <img {src} alt="" draggable="false" />
  <span>{name}</span>
  {#if removable && onclick}<Glyph name="close" />{/if}
</svelte:element>

<style>
  .tile {
    display: flex;
    align-items: center;
    width: 100%;
    height: 100%;
    min-height: var(--tile-height, 2.75rem);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 0.4rem;
    background: var(--raised);
    font-size: 0.8rem;
    font-weight: 600;
    line-height: 1.05;
  }
  /* The picture narrows before a word breaks. */
  img {
    width: 2.2rem;
    min-width: 0;
    height: var(--tile-height, 2.75rem);
    object-fit: cover;
    object-position: 50% 30%;
  }
  .tile > span {
    flex: 1;
    max-width: calc(100% - 0.75rem);
    padding: 0.1rem 0.15rem 0.1rem 0.3rem;
  }
  .tile > :global(svg) {
    margin-inline-end: 0.3rem;
  }
  .lit {
    border-color: var(--accent);
  }
  .selected {
    background: var(--paper);
    box-shadow: 0 0 0 2px var(--accent);
    color: var(--ink);
  }
  @container board (min-width: 44rem) and (height > 26rem) {
    .tile {
      flex-direction: column;
      text-align: center;
    }
    img {
      flex: none;
      width: 100%;
      max-width: 100%;
      height: 5.8rem;
    }
    .tile > span {
      display: grid;
      max-width: 100%;
      min-height: 2.2rem;
      padding: 0.15rem;
      place-items: center;
    }
  }
</style>
