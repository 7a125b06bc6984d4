<!-- Covers a secret, which is in the page only while held. A keyboard or screen reader toggles it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';
  import Glyph from '../pieces/Glyph.svelte';

  interface Props {
    /** What lies beneath, such as "The solution". */
    label: string;
    children: Snippet;
  }

  let { label, children }: Props = $props();

  const id = $props.id();
  let shown = $state(false);
  let cover: HTMLElement;
  let heldAt = -Infinity;

  function hold(event: PointerEvent & { currentTarget: HTMLElement }) {
    // Screen readers send a pointer with no size; their click toggles.
    if (event.width === 0 || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    heldAt = Infinity;
    shown = true;
  }

  function release(event: PointerEvent) {
    if (heldAt !== Infinity) return;
    heldAt = event.timeStamp;
    shown = false;
  }

  /** In the top layer, where no scrolling or transformed box can clip it. */
  function float(slip: HTMLElement) {
    slip.showPopover?.();
    const { top, left, width } = cover.getBoundingClientRect();
    const room = innerWidth - slip.offsetWidth - 8;
    slip.style.left = `${Math.max(8, Math.min(room, left + (width - slip.offsetWidth) / 2))}px`;
    slip.style.top = `${Math.max(8, top - slip.offsetHeight - 8)}px`;
  }

  function toggle(event: MouseEvent) {
    if (event.detail === 0 || event.timeStamp - heldAt > 500) shown = !shown;
  }
</script>

<svelte:window onblur={() => (shown = false)} />

<div class="secret">
  <!-- Above the cover, where the finger doesn't hide it, and over the page, so that nothing moves. -->
  <div {id} aria-live="polite">
    {#if shown}<div class="slip paper" popover="manual" {@attach float}>{@render children()}</div>{/if}
  </div>
  <button
    type="button"
    aria-expanded={shown}
    aria-controls={id}
    onpointerdown={hold}
    onpointerup={release}
    onpointercancel={release}
    onclick={toggle}
    onblur={() => heldAt !== Infinity && (shown = false)}
    oncontextmenu={(event) => event.preventDefault()}
    bind:this={cover}
  >
    <Glyph name="eye" />
    <span><strong>{label}</strong> <small>{t('hold-to-read')}</small></span>
    <span class="sr-only">{t('hold-to-read-keys')}</span>
  </button>
</div>

<style>
  .secret {
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .slip {
    position: fixed;
    z-index: 50;
    width: max-content;
    max-width: min(30rem, 100vw - 16px);
    inset: auto;
    margin: 0;
    padding: 1rem;
    border: 0;
    pointer-events: none;
    box-shadow: 0 0.5rem 3rem 1rem #000c;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    width: 100%;
    min-height: 3.25rem;
    padding: 0.4rem 0.9rem;
    border: 1px dashed var(--accent);
    border-radius: 0.6rem;
    background: repeating-linear-gradient(-45deg, #ffffff0b 0 6px, #0000 6px 12px) #171312;
    color: #f1e9da;
    line-height: 1.15;
    text-align: start;
    touch-action: none;
  }
  [aria-expanded='true'] {
    border-style: solid;
  }
  strong {
    display: block;
    font-family: var(--font-display);
    font-weight: 600;
  }
  small {
    color: #bdb1a0;
  }
</style>
