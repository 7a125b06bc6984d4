<!-- Text with its Send button beside it, so that a phone's keyboard hides neither. -->
<script lang="ts">
  import { t } from '../../text';
  import Button from './Button.svelte';
  import { maybeTable } from '../table';

  interface Props {
    label: string;
    /** The key of the table's draft that holds the text. Without one, bind `value`. */
    draft?: string;
    value?: string;
    placeholder?: string;
    min?: number;
    max?: number;
    rows?: number;
    /** Words for the button, in place of an arrow. */
    send?: string;
    /** Stops sending, never typing. */
    disabled?: boolean;
    /** The text is cleared unless this gives false. Without it there is no button. */
    onsend?: (text: string) => Promise<boolean> | boolean | void;
  }

  let {
    label,
    draft,
    value = $bindable(''),
    placeholder = label,
    min = 1,
    max = 500,
    rows = 1,
    send,
    disabled,
    onsend,
  }: Props = $props();

  const table = maybeTable();
  const kept = $derived(draft && table ? table.draft(draft, '') : undefined);
  const text = $derived(kept ? kept.value : value);
  const ready = $derived(!disabled && [...text.trim()].length >= min);
  let box: HTMLElement;
  let sending = false;

  function set(next: string, into = kept) {
    if (into) into.value = next;
    else value = next;
  }

  async function submit() {
    if (!ready || sending || !onsend) return;
    const [sent, from] = [text, kept];
    sending = true;
    const taken = await Promise.resolve(onsend(sent.trim())).finally(() => (sending = false));
    // Whatever was typed while it travelled is the start of the next text.
    const now = from ? from.value : value;
    if (taken !== false && now.startsWith(sent)) set(now.slice(sent.length), from);
  }

  function onkeydown(event: KeyboardEvent) {
    // Safari ends a composition before its Enter arrives, and marks that key with 229 alone.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key !== 'Enter' || event.shiftKey || composing || !onsend) return;
    event.preventDefault();
    submit();
  }

  $effect(() => {
    const reveal = () => {
      if (box.contains(document.activeElement))
        requestAnimationFrame(() => box?.scrollIntoView({ block: 'nearest' }));
    };
    window.visualViewport?.addEventListener('resize', reveal);
    return () => window.visualViewport?.removeEventListener('resize', reveal);
  });
</script>

<div class="box" bind:this={box}>
  <textarea
    aria-label={label}
    dir="auto"
    enterkeyhint={onsend ? 'send' : undefined}
    maxlength={max}
    style:min-height="{rows * 1.35 + 1.4}rem"
    {rows}
    {placeholder}
    {onkeydown}
    bind:value={() => text, set}></textarea>
  {#if onsend}
    <!-- The box keeps the focus, so that the keyboard stays up. -->
    <Button
      kind="primary"
      glyph={send ? undefined : 'send'}
      label={send ?? t('send')}
      disabled={!ready}
      onmousedown={(event) => event.preventDefault()}
      onclick={submit}
      children={send ? words : undefined}
    />
  {/if}
  {#if max - text.length < max / 10}
    <small class="muted">{t('characters-left', { count: max - text.length })}</small>
  {/if}
</div>

{#snippet words()}{send}{/snippet}

<style>
  .box {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    scroll-margin: 0.75rem;
  }
  .box > :global(button) {
    margin-inline-start: 0.5rem;
  }
  textarea {
    width: 100%;
    max-height: 9rem;
    background: var(--paper-grain) var(--paper);
    color: var(--ink);
    field-sizing: content;
    font-size: max(1rem, 16px);
    resize: none;
  }
  textarea::placeholder {
    color: var(--ink-muted);
  }
  small {
    grid-column: 1;
  }
</style>
