<script module lang="ts">
  // Another seat's view is a new screen, whose control takes the focus over.
  let choosing = false;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../text';
  import { Button } from '../../ui';
  import { provideTable } from '../../ui/table';
  import { kept } from '../device';
  import type { LoadedGame } from '../games';
  import TitleBar from '../parts/TitleBar.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import { useServer } from '../server.svelte';
  import BoardHolder from '../play/BoardHolder.svelte';
  import { exportTable } from './exporting';
  import Frame from '../play/Frame.svelte';
  import Log from '../play/log/Log.svelte';
  import type { Reel } from './replay.svelte';
  import { createTable } from '../play/createTable.svelte';
  import { lineText, resultText } from '../play/log/wording';

  let {
    reel,
    loaded,
    seat = $bindable(),
  }: { reel: Reel; loaded: LoadedGame; seat: number | null } = $props();

  const PACE = 1100;

  const server = useServer();
  const roomy = new MediaQuery('min-width: 62rem');
  let rules = $state.raw<{ rule?: string }>();
  let running = $state(false);

  const { table, staging } = createTable(
    untrack(() => reel),
    {
      get loaded() {
        return loaded;
      },
      rematch: null,
      television: false,
      showRules: (rule) => (rules = { rule }),
    },
  );
  provideTable(table);

  const { update, log } = $derived(staging.shown);
  const code = $derived(update.room.table);
  const caption = $derived(
    update.result
      ? resultText(update.result, null, !!server.game(loaded.game)?.cooperative, table.say)
      : update.events.map((line) => lineText(line, table.say)).join(' '),
  );

  $effect(() => {
    if (!running || table.busy) return;
    const next = reel.position + 1;
    const timer = setTimeout(() => (next > reel.last ? (running = false) : reel.seek(next)), PACE);
    return () => clearTimeout(timer);
  });

  function seek(position: number) {
    running = false;
    reel.seek(position);
  }

  function toggle() {
    if (reel.position === reel.last) reel.seek(0);
    running = !running;
  }
</script>

{#snippet side()}<Log {log} game={loaded.game} />{/snippet}

<TitleBar title="{t('replay')} · {server.title(loaded.game)}">
  <Button
    kind="quiet"
    glyph="download"
    label={t('export')}
    onclick={() => exportTable(code, kept(code).tokens[0])}
  />
  {#if !update.room.imported}<Button kind="quiet" glyph="close" label={t('see-table')} href="t/{code}" />{/if}
</TitleBar>

<Frame side={roomy.current ? side : undefined} status="replay" busy={table.busy} version={update.version}>
  <div class="caption" role="status"><p>{caption}</p></div>
  <BoardHolder {loaded} version={update.version} />
  <div class="controls row">
    <input
      type="range"
      min="0"
      max={reel.last}
      aria-label={t('replay.move')}
      bind:value={() => reel.position, seek}
    />
    <Button
      glyph="back"
      label={t('replay.back')}
      disabled={!reel.position}
      onclick={() => seek(reel.position - 1)}
    />
    <Button
      kind="primary"
      glyph={running ? 'pause' : 'play'}
      label={t(running ? 'replay.pause' : 'replay.play')}
      onclick={toggle}
    />
    <Button
      glyph="next"
      label={t('replay.forward')}
      disabled={reel.position === reel.last}
      onclick={() => seek(reel.position + 1)}
    />
    <span class="figure muted">{reel.position}/{reel.last}</span>
    <select
      aria-label={t('replay.seat')}
      bind:value={seat}
      onchange={() => (choosing = true)}
      {@attach (select) => {
        if (choosing) select.focus();
        choosing = false;
      }}
    >
      <option value={null}>{t('replay.public')}</option>
      {#each table.seats as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
  </div>
</Frame>

{#if rules}<RulesSheet game={loaded.game} page="rules" {...rules} onclose={() => (rules = undefined)} />{/if}

<style>
  .caption {
    display: grid;
    flex: none;
    align-items: center;
    height: 2.9rem;
    padding-inline: 0.75rem;
    border-block: 1px solid var(--line);
    background: #0b090970;
    line-height: 1.2;
  }
  .caption p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .controls {
    gap: 0.3rem 0.4rem;
    padding: 0.4rem 0.75rem 0.6rem;
    border-top: 1px solid var(--line);
    background: #0b0909b8;
  }
  input {
    flex: 99 1 20rem;
    height: 1.75rem;
    margin: 0;
  }
  select {
    flex: 1 1 5rem;
    width: 5rem;
  }
  @media (min-width: 46rem) {
    select {
      min-width: 10rem;
    }
  }
</style>
