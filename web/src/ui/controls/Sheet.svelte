<!-- A modal dialog: a sheet from below on a phone, a box in the middle elsewhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';
  import Announcer from '../Announcer.svelte';
  import { closeOnBack } from './back';
  import Button from './Button.svelte';
  import { repeatsLastTap } from '../guard/guard';

  interface Props {
    /** Bind it, or show the sheet inside an `{#if}` and use `onclose`. */
    open?: boolean;
    title: string;
    paper?: boolean;
    wide?: boolean;
    onclose?: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let { open = $bindable(true), title, paper, wide, onclose, children, footer }: Props = $props();

  const id = $props.id();

  let pressedOutside = false;

  function outside(event: Event): boolean {
    return event.target === event.currentTarget;
  }

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    const release = closeOnBack(close);
    return () => {
      release();
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    };
  }

  function close() {
    open = false;
    onclose?.();
  }
</script>

{#if open}
  <dialog
    {@attach show}
    class={{ paper, wide }}
    aria-labelledby={id}
    onclose={close}
    onpointerdown={(event) => (pressedOutside = outside(event) && !repeatsLastTap(event))}
    onclick={(event) => pressedOutside && outside(event) && close()}
  >
    <div class="head">
      <h2 {id}>{title}</h2>
      <Button kind="quiet" glyph="close" label={t('close')} onclick={close} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="body" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
    {#if footer}<div class="foot row">{@render footer()}</div>{/if}
    <Announcer />
  </dialog>
{/if}

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 32rem;
    max-height: calc(var(--visible-height, 100dvh) - 1.5rem);
    margin: auto auto var(--keyboard, 0);
    padding: 0 0 env(safe-area-inset-bottom);
    border: 1px solid var(--line);
    border-radius: 1rem 1rem 0 0;
    animation: rise 240ms var(--ease);
    font: 1rem / 1.35 var(--font);
    text-align: start;
  }
  dialog:not(.paper) {
    --text: #f1e9da;
    --muted: #bdb1a0;
    --raised: #2e2825;
    background: var(--felt-grain) var(--panel);
    color: var(--text);
  }
  .wide {
    max-width: 52rem;
  }
  dialog::backdrop {
    background: #000b;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 0.5rem 0.25rem 1rem;
  }
  h2 {
    min-width: 0;
    font-size: 1.3rem;
  }
  .body {
    position: relative;
    padding: 0.4rem 1rem 1rem;
    overflow-y: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  .foot {
    justify-content: flex-end;
    padding: 0.75rem 1rem;
    border-top: 1px solid var(--line);
  }
  @media (min-width: 40rem) {
    dialog {
      margin: auto;
      border-radius: 1rem;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }
</style>
