<!-- The shared screen in play: who is awaited, the game's stage, and under it a strip for words and the code. -->
<script lang="ts">
  import { Button, useTable } from '../../ui';
  import Caption from '../../ui/speech/Caption.svelte';
  import { t } from '../../ui/stage/text';
  import TapForSound from '../audio/TapForSound.svelte';
  import type { LoadedGame } from '../games';
  import type { Connection } from '../net/connection.svelte';
  import BoardHolder from '../play/BoardHolder.svelte';
  import Frame from '../play/Frame.svelte';
  import Announcements from '../play/log/Announcements.svelte';
  import Notices from '../play/notices/Notices.svelte';
  import Status from '../play/notices/Status.svelte';
  import Result from '../play/Result.svelte';
  import ScrollArea from '../play/ScrollArea.svelte';
  import type { Staging } from '../play/staging.svelte';
  import { useServer } from '../server.svelte';
  import StripPosts from '../social/StripPosts.svelte';
  import type { Visit } from '../visit.svelte';
  import JoinCode from './JoinCode.svelte';
  import LatestLine from './LatestLine.svelte';
  import StageHolder from './StageHolder.svelte';

  type Props = {
    visit: Visit;
    connection: Connection;
    loaded: LoadedGame;
    staging: Staging;
    /** The result may be told. */
    ended: boolean;
    busy: boolean;
    onmenu: () => void;
  };

  let { visit, connection, loaded, staging, ended, busy, onmenu }: Props = $props();

  const server = useServer();
  const table = useTable();
  const { update, log } = $derived(staging.shown);
  const game = $derived(server.game(loaded.game));
</script>

<Frame status={update.status} {busy} version={update.version}>
  <h1 class="sr-only">{game?.title ?? ''}</h1>
  <div class="top">
    <Status {update} {ended} cooperative={!!game?.cooperative}>
      {#if ended && loaded.Stage && table.rematch && !update.room.next}
        <Button kind="primary" onclick={() => table.rematch?.()}>{t('rematch')}</Button>
      {/if}
      <Button kind="quiet" glyph="menu" label={t('menu')} onclick={onmenu} />
    </Status>
  </div>
  <Announcements {connection} {staging} sumUp={false} />
  {#if loaded.content !== update.room.content}
    <!-- The cards that were dealt are still on their way. -->
    <div class="dealing"></div>
  {:else if loaded.Stage}
    <StageHolder Stage={loaded.Stage} {ended} />
  {:else}
    <BoardHolder {loaded} hidden={ended} version={update.version} />
    {#if ended && game}
      <ScrollArea label={t('result')}>
        <Result {visit} {game} room={update.room} Ending={loaded.Ending} />
      </ScrollArea>
    {/if}
  {/if}
</Frame>

<footer data-strip>
  <div class="notices"><Notices {visit} {connection} {update} /></div>
  <!-- Two lines of words. Anything drawn before the latest line, such as a caption, takes its place. -->
  <div class="words">
    <Caption />
    {#if ended || !update.result}<LatestLine {log} game={loaded.game} staged={!!loaded.Stage} />{/if}
  </div>
  <TapForSound />
  <StripPosts {connection} {update} />
  {#if !update.room.locked}<JoinCode code={visit.code} />{/if}
</footer>

<style>
  .top :global(.status) {
    height: 3.25rem;
    padding: 0 0.75rem 0 2rem;
    border: 0;
    background: none;
    font: 600 1.4rem / 1.25 var(--font-display);
  }
  .top :global(.clock) {
    padding: 0.3rem 0.9rem;
    border-radius: 2rem;
    font-size: 1.6rem;
  }
  .top :global(.deadline) {
    max-width: none;
    font-size: 1rem;
  }
  .top :global(.status p) {
    font-size: 1.25rem;
    line-height: 1.2;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .top :global(.marks > *) {
    margin: 0;
  }
  /* In the strip and one at a time, so that the stage keeps its size. */
  .notices {
    display: contents;
  }
  .notices > :global(.notice) {
    flex: 0 1 auto;
    flex-wrap: nowrap;
    max-width: 36rem;
    height: 4.2rem;
    border: 0;
    border-radius: var(--radius);
    font-size: 1.05rem;
  }
  .notices > :global(.notice ~ .notice) {
    display: none;
  }
  .notices:global(:has(> .notice) ~ [data-strip-post]) {
    display: none;
  }
  .notices :global(.notice p) {
    flex-basis: auto;
  }
  .notices :global(.notice .row) {
    flex: none;
  }
  .notices :global(.button) {
    font-size: 1rem;
  }
  .dealing {
    flex: 1;
  }
  footer {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 1.5rem;
    height: 5rem;
    padding-inline: 2rem 0.5rem;
    background: linear-gradient(#0000, #0007);
  }
  .words {
    flex: 1;
    min-width: 0;
    font-size: 1.35rem;
    line-height: 1.25;
  }
  .words > :global([data-caption]) {
    font-size: 1.15rem;
    line-height: 1.2;
  }
  .words > :global(* + .latest) {
    display: none;
  }
</style>
