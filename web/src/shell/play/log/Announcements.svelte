<!-- Reads what happens to a screen reader, once, and sums up what happened while the reader was away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../text';
  import { Button, Sheet, useTable } from '../../../ui';
  import Announcer from '../../../ui/Announcer.svelte';
  import { announce } from '../../../ui/announcing.svelte';
  import { keep, kept } from '../../device';
  import { lookOf } from '../../games';
  import type { Connection } from '../../net/connection.svelte';
  import Notice from '../../parts/Notice.svelte';
  import { tell } from '../../toast.svelte';
  import type { Line } from '../../wire.gen';
  import type { Staging } from '../staging.svelte';
  import { askText, lineText } from './wording';

  const props: { connection: Connection; staging: Staging; sumUp: boolean } = $props();
  const { connection, staging } = untrack(() => props);

  /** Fewer lines than this are no news: the board shows as much. */
  const WORTH_TELLING = 3;
  const UNDO_DROPPED = ['table-undo-lapsed', 'table-undo-refused'];

  const table = useTable();
  const { room, you } = staging.shown.update;
  const { minor = [] } = lookOf(room.game);
  const notable = (lines: Line[]) => lines.filter(({ kind, key }) => kind !== 'game' || !minor.includes(key));
  const lastRead = kept(room.table).read?.[you!] ?? Infinity;

  let missed = $state.raw(notable(staging.shown.log.filter(({ n }) => n > lastRead)));
  let askedForUndo = room.undo?.by === you;
  let reading = $state(false);

  staging.onlines = (lines, live) => {
    if (!live) missed = [...missed, ...notable(lines)];
    else {
      announce(notable(lines).map((line) => lineText(line, table.say)));
      const dropped = lines.find(({ key }) => UNDO_DROPPED.includes(key));
      if (dropped && askedForUndo && dropped.by !== you) tell(lineText(dropped, table.say));
      if (missed.length < WORTH_TELLING || lines.some(({ kind, by }) => kind === 'game' && by === you))
        missed = [];
    }
    askedForUndo = staging.shown.update.room.undo?.by === you;
  };

  const asked = $derived(table.prompt?.required ? askText(table.prompt, table.seat, table.say) : '');
  $effect(() => {
    if (!asked) return;
    // After the events that led to it.
    const timer = setTimeout(() => announce([asked]), 50);
    return () => clearTimeout(timer);
  });

  function markRead() {
    const n = staging.shown.log.at(-1)?.n;
    if (n && !document.hidden && !connection.ended)
      keep(room.table, { read: { ...kept(room.table).read, [you!]: n } });
  }
  $effect(markRead);
</script>

<svelte:document onvisibilitychange={markRead} />

<Announcer data-announcer />

{#if missed.length >= WORTH_TELLING && props.sumUp && staging.shown.update.status === 'playing'}
  <Notice text={t('missed', { count: missed.length })}>
    <Button size="small" onclick={() => (reading = true)}>{t('catch-up')}</Button>
    <Button size="small" kind="quiet" glyph="close" label={t('dismiss')} onclick={() => (missed = [])} />
  </Notice>
  <Sheet bind:open={reading} paper title={t('while-away')} onclose={() => (missed = [])}>
    <ol class="plain prose stack">
      {#each missed as line, index (index)}<li>{lineText(line, table.say)}</li>{/each}
    </ol>
  </Sheet>
{/if}

<style>
  ol {
    gap: 0.3rem;
  }
</style>
