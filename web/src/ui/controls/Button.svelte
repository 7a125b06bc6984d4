<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { ask, type Question } from './confirming.svelte';
  import Glyph, { type GlyphName } from '../pieces/Glyph.svelte';
  import Icon from '../pieces/Icon.svelte';
  import { legal, type Move } from '../offers';
  import { maybeTable } from '../table';

  interface Props extends HTMLButtonAttributes {
    kind?: 'primary' | 'normal' | 'quiet' | 'danger';
    size?: 'small' | 'normal' | 'large';
    wide?: boolean;
    icon?: string;
    glyph?: GlyphName;
    /** The name of a button that shows no words. */
    label?: string;
    pressed?: boolean;
    /** Played on a tap. The button is off while the move is not on offer. */
    move?: Move;
    /** Called once the server has taken `move`. */
    onplayed?: () => void;
    /** Asked before `onclick` and `move`. It is withdrawn if the button goes, is turned off or changes its move. */
    confirm?: Question | false | null;
    /** Tapping it again and again is meant, so the tap guard lets that through. */
    repeatable?: boolean;
    /** Makes it a link. */
    href?: string;
    download?: string | boolean;
    target?: '_blank';
  }

  let {
    kind = 'normal',
    size = 'normal',
    wide,
    icon,
    glyph,
    label,
    pressed,
    move,
    onplayed,
    confirm,
    repeatable,
    href,
    download,
    target,
    disabled,
    onclick,
    children,
    class: extra,
    ...rest
  }: Props = $props();

  const table = maybeTable();
  const off = $derived(!!disabled || (!!move && !legal(table?.prompt, move)));
  let pending = $state(false);
  let sent = $state(false);
  const waiting = $derived(pending || (!!move && !!table?.busy));
  const classes = $derived([
    'button',
    kind,
    `size-${size}`,
    { wide, off, square: !children, held: pending || sent },
    extra,
  ]);

  const meaning = $derived(move && JSON.stringify(move));
  let asking: AbortController | undefined;

  $effect(() => {
    void [off, meaning];
    return () => asking?.abort();
  });

  const click: Props['onclick'] = async (event) => {
    if (off || waiting) return event.preventDefault();
    const chosen = move;
    if (confirm && !(await ask(confirm, (asking = new AbortController()).signal))) return;
    const work: unknown = onclick?.(event);
    if (work instanceof Promise) {
      pending = true;
      work.finally(() => (pending = false));
    }
    sent = !!chosen;
    const taken = chosen && (await table?.play(chosen));
    sent = false;
    if (taken) onplayed?.();
  };
</script>

{#snippet content()}
  {#if icon}<Icon name={icon} />{/if}
  {#if glyph}<Glyph name={glyph} />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a
    class={classes}
    {href}
    {target}
    download={download === true ? '' : download}
    aria-label={label}
    title={label}
    onclick={onclick as (event: Event) => void}
  >
    {@render content()}
  </a>
{:else}
  <!-- aria-disabled, since a button that becomes `disabled` drops the keyboard's focus. -->
  <button
    type="button"
    class={classes}
    aria-disabled={off || waiting || undefined}
    aria-pressed={pressed}
    aria-label={label}
    title={label}
    aria-haspopup={confirm ? 'dialog' : undefined}
    data-verb={move?.verb}
    data-meaning={meaning}
    data-once={glyph === 'download' || undefined}
    data-repeatable={repeatable || undefined}
    onclick={click}
    {...rest}
  >
    {@render content()}
  </button>
{/if}

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0.35em 1em;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: linear-gradient(#ffffff12, #0000000f) var(--raised);
    box-shadow:
      inset 0 1px #ffffff1a,
      0 2px 0 #0007;
    color: var(--text);
    font-family: var(--font);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    transition:
      translate 80ms,
      filter 120ms;
    -webkit-user-select: none;
    user-select: none;
  }
  .primary {
    border-color: transparent;
    background: linear-gradient(#ffffff30, #00000014) var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .danger {
    background: linear-gradient(#ffffff14, #00000014) var(--blood);
    color: #fff;
  }
  .quiet {
    border-color: transparent;
    background: none;
    box-shadow: none;
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--paper-grain) var(--paper);
    box-shadow: 0 0 0 2px var(--accent);
    color: var(--ink);
  }
  .size-small {
    min-width: 2.25rem;
    min-height: 2.25rem;
    padding: 0.2em 0.7em;
    font-size: 0.9rem;
  }
  .size-large {
    min-height: 3.25rem;
    padding-inline: 1.3em;
    font-size: 1.15rem;
  }
  .square {
    flex: none;
    padding: 0;
  }
  .wide {
    width: 100%;
  }
  .off {
    box-shadow: none;
    cursor: not-allowed;
    opacity: 0.42;
  }
  /* It stays down until the server has answered. */
  .held,
  .button:global([data-pressed]),
  .button:active:not(.off) {
    box-shadow: none;
    translate: 0 2px;
  }
  .button:global([data-pressed]) {
    transition: none;
  }
  @media (hover: hover) {
    .button:hover:not(.off) {
      filter: brightness(1.12);
    }
    .quiet:hover:not(.off, [aria-pressed='true']) {
      background: var(--line);
    }
  }
</style>
