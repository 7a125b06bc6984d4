<!-- On a phone, what has just happened. It opens the log. -->
<script lang="ts">
  import { t } from '../../../text';
  import { Glyph, useTable } from '../../../ui';
  import { lookOf } from '../../games';
  import type { Line } from '../../wire.gen';
  import { logText } from './wording';

  interface Props {
    log: Line[];
    game: string;
    /** In landscape it sits beside the status line. */
    beside: boolean;
    unread: number;
    onclick: () => void;
  }

  let { log, game, beside, unread, onclick }: Props = $props();

  const table = useTable();
  // A neighbour can read it too, so it shows nothing private.
  const shown = $derived(log.slice(-60).filter((line) => !line.private));
  // One move's lines share their time. The last that matters is shown, and the others are counted.
  const latest = $derived(shown.filter(({ at }) => at === shown.at(-1)?.at));
  const notable = $derived(latest.filter(({ key }) => !lookOf(game).minor?.includes(key)));
  const last = $derived(notable.at(-1) ?? latest.at(-1));
</script>

<button class={['plain', { beside }]} aria-haspopup="dialog" data-meaning="log" {onclick}>
  <span class="sr-only">{t('log-and-chat')}:</span>
  <span class="line">{last ? logText(last, table.say) : ''}</span>
  {#if notable.length > 1}<span class="figure" aria-hidden="true">+{notable.length - 1}</span>{/if}
  {#if unread}<span class="unread">{t('unread', { count: unread })}</span>{/if}
  <Glyph name="chat" />
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5rem;
    height: 2.5rem;
    padding-inline: 0.75rem;
    border-top: 1px solid var(--line);
    background: #0b0909b8;
    color: var(--muted);
    font-size: 0.87rem;
    line-height: 1.15;
    outline-offset: -2px;
  }
  .line {
    display: -webkit-box;
    flex: 1;
    width: 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .unread {
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  @media (max-height: 30rem) and (min-width: 34rem) {
    .beside {
      position: absolute;
      top: 0;
      right: 0;
      width: 40%;
      border-bottom: 1px solid var(--line);
      font-size: 0.8rem;
    }
  }
</style>
