<script lang="ts">
  import { t } from '../../../text';
  import { Button, Icon, useTable } from '../../../ui';
  import { lookOf } from '../../games';
  import type { Line } from '../../wire.gen';
  import { logText, marked } from './wording';

  let { log, game }: { log: Line[]; game: string } = $props();

  const PAGE = 120;

  const table = useTable();
  const headings = $derived(lookOf(game).headings ?? []);
  let length = $state(PAGE);
  const lines = $derived(log.slice(-length));

  /** Stays at the newest line as the log grows or the keyboard rises, unless the reader has scrolled back. */
  function follow(scroller: HTMLElement) {
    let top = 0;
    let following = true;
    scroller.onscroll = () => {
      const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
      following = atEnd || (following && scroller.scrollTop >= top);
      top = scroller.scrollTop;
    };
    const toEnd = () => following && scroller.scrollTo(0, scroller.scrollHeight);
    const resizing = new ResizeObserver(toEnd);
    resizing.observe(scroller);
    $effect(() => {
      void lines;
      toEnd();
    });
    return () => resizing.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="log" {@attach follow} role="log" aria-live="off" aria-label={t('log')} tabindex="0">
  {#if log.length > length}
    <Button kind="quiet" size="small" wide onclick={() => (length += 4 * PAGE)}>{t('earlier')}</Button>
  {/if}
  <ol class="plain">
    {#each lines as line (line.n)}
      <li class={[line.kind, { heading: line.kind === 'game' && headings.includes(line.key) }]}>
        {#if line.kind === 'chat'}
          <bdi class="speaker">{line.args.name}</bdi> <bdi>{line.args.text}</bdi>
        {:else}
          {#if line.private}<Icon name="padlock" size="0.9em" label={t('private')} />{/if}
          {#each marked(logText(line, table.say), line, table) as [text, lang], place (place)}{#if lang}<span
                {lang}
              >
                {text}
              </span>{:else}{text}{/if}{/each}
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .log {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    font-size: 0.94rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  li {
    padding-block: 0.17rem;
    color: #ddd3c2;
  }
  .table {
    color: var(--muted);
    font-size: 0.85rem;
  }
  .heading {
    margin-top: 0.6rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
    color: var(--accent);
    font-family: var(--font-display);
    font-weight: 600;
  }
  .chat {
    width: fit-content;
    margin-block: 0.3rem;
    padding: 0.35rem 0.6rem;
    border-radius: 0.7rem 0.7rem 0.7rem 0.15rem;
    background: var(--raised);
    color: var(--text);
    white-space: pre-line;
  }
  .speaker {
    color: var(--accent);
    font-weight: 700;
  }
</style>
