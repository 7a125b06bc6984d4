<!-- A paper card that turns over. A screen reader hears `label` in place of its face. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { t } from '../../text';
  import Icon from './Icon.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    label?: string;
    faceDown?: boolean;
    selected?: boolean;
    /** Shows that it can be played. */
    lit?: boolean;
    width?: string;
    /** Such as "5 / 7"; "auto" fits the content. */
    ratio?: string;
    /** A picture that fills the face. */
    src?: string;
    backIcon?: string;
    back?: Snippet;
  }

  let {
    label,
    faceDown = false,
    selected,
    lit,
    width,
    ratio = '5 / 7',
    src,
    backIcon = 'spades',
    back,
    onclick,
    children,
    class: extra,
    ...rest
  }: Props = $props();

  const name = $derived(label ?? (faceDown ? t('face-down') : undefined));
</script>

<svelte:element
  this={onclick ? 'button' : 'div'}
  {...onclick ? { type: 'button', 'aria-pressed': selected, onclick } : { role: name ? 'img' : undefined }}
  class={['card plain', { down: faceDown, selected, lit }, extra]}
  style:width
  style:aspect-ratio={ratio}
  aria-label={name}
  {...rest}
>
  <span class="face paper" inert={faceDown}>
    {#if src}<img {src} alt="" draggable="false" />{/if}
    {@render children?.()}
  </span>
  <span class="back" aria-hidden="true">
    {#if back}{@render back()}{:else}<Icon name={backIcon} size="45%" />{/if}
  </span>
</svelte:element>

<style>
  .card {
    position: relative;
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    border-radius: 0.5rem;
    perspective: 50rem;
    transition: translate 180ms var(--ease);
  }
  .face,
  .back {
    position: relative;
    grid-area: 1 / 1;
    overflow: hidden;
    border-radius: inherit;
    backface-visibility: hidden;
    transition:
      transform 550ms var(--ease),
      visibility 550ms;
  }
  .face {
    display: flex;
    flex-direction: column;
    padding: var(--card-padding, 0.5rem);
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .back {
    display: grid;
    visibility: hidden;
    background:
      repeating-linear-gradient(45deg, #ffffff0a 0 1px, #0000 1px 7px),
      repeating-linear-gradient(-45deg, #ffffff0a 0 1px, #0000 1px 7px) #1a1413;
    box-shadow: var(--shadow);
    color: var(--accent);
    outline: 1px solid color-mix(in srgb, var(--accent) 55%, transparent);
    outline-offset: -0.3rem;
    place-items: center;
    transform: rotateY(-180deg);
  }
  .down .face {
    visibility: hidden;
    transform: rotateY(180deg);
  }
  .down .back {
    visibility: visible;
    transform: none;
  }
  .lit {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 1rem color-mix(in srgb, var(--accent) 55%, transparent);
  }
  .selected {
    box-shadow:
      0 0 0 2px var(--table),
      0 0 0 5px var(--accent);
    translate: 0 -0.4rem;
  }
  .card:focus-visible {
    outline-offset: 6px;
  }
</style>
