<!-- One person's screen at a table, from the lobby to the result. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../text';
  import { Button, Sheet } from '../../ui';
  import { settings } from '../../ui/settings.svelte';
  import { provideTable } from '../../ui/table';
  import type { LoadedGame } from '../games';
  import { tips } from '../lessons/tips.svelte';
  import { api, freshKey } from '../net/api';
  import type { Connection } from '../net/connection.svelte';
  import OnDemand from '../parts/OnDemand.svelte';
  import TitleBar from '../parts/TitleBar.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import { useServer } from '../server.svelte';
  import { complain } from '../toast.svelte';
  import type { Visit } from '../visit.svelte';
  import BoardHolder from './BoardHolder.svelte';
  import Chat from './log/Chat.svelte';
  import Frame from './Frame.svelte';
  import Log from './log/Log.svelte';
  import Announcements from './log/Announcements.svelte';
  import Notices from './notices/Notices.svelte';
  import Result from './Result.svelte';
  import { createTable } from './createTable.svelte';
  import Status from './notices/Status.svelte';
  import ScrollArea from './ScrollArea.svelte';
  import LogBar from './log/LogBar.svelte';
  import { unreadChat } from './log/unread.svelte';

  const props: { visit: Visit; connection: Connection; loaded: LoadedGame } = $props();
  const { visit, connection } = untrack(() => props);

  const server = useServer();
  const roomy = new MediaQuery('min-width: 62rem');
  let rules = $state.raw<{ page: 'howto' | 'rules'; rule?: string }>();
  let menu = $state(false);
  let talking = $state(false);
  let coaching = $state(false);
  let lookingBack = $state(false);

  const { table, staging, undo } = createTable(connection, {
    get loaded() {
      return props.loaded;
    },
    get rematch() {
      return visit.host ? rematch : null;
    },
    get seatsHere() {
      return visit.people.map(({ update }) => update?.seat);
    },
    television: visit.television,
    showRules: (rule) => (rules = { page: 'rules', rule }),
  });
  provideTable(table);
  onDestroy(() => (connection.onmoment = undefined));

  const { update, log } = $derived(staging.shown);
  const game = $derived(server.game(props.loaded.game));
  const seat = $derived(update.seat);
  const playing = $derived(update.status === 'playing');
  const busy = $derived(
    table.busy || props.loaded.content !== update.room.content || props.loaded.language !== settings.language,
  );

  const wanted = $derived(visit.television ? settings.screen : settings.player);
  const music = $derived(wanted.music);
  // Several phones that read aloud in one room would talk over each other.
  const alone = $derived(update.room.people.length <= visit.people.length);
  const narration = $derived(wanted.narration && (visit.television || alone));

  const unread = unreadChat(
    visit.code,
    () => update.room.chats,
    () => talking || roomy.current,
  );

  // Once the result is up, motion that follows an aside must not take it down again.
  let ended = $state(false);
  $effect.pre(() => {
    if (!update.result || !staging.holds) ended = !!update.result;
  });

  async function rematch(options?: Record<string, unknown>) {
    const host = visit.host;
    if (!host || host.update?.room.next) return;
    const { room } = host.update!;
    await host.send({ type: 'play_again', start: !options });
    // By now the page is following to the next table, and this connection has closed.
    const next = host.update?.room.next;
    if (!options || !next) return;
    const chosen = Object.fromEntries(room.chosen.map((name) => [name, room.options[name]]));
    const command = (body: object) =>
      api(`tables/${next}/commands`, { token: host.token, body: { ...body, key: freshKey() } });
    await command({ type: 'configure', options: { ...chosen, ...options } })
      .then(() => command({ type: 'start' }))
      .catch(complain);
  }
</script>

{#snippet talk()}
  <Log {log} game={props.loaded.game} />
  {#if !update.room.imported}
    {#if update.room.people.length > 1}
      <OnDemand load={() => import('../social/SocialBar.svelte')} props={{ connection, update }} />
    {/if}
    <Chat {connection} />
  {/if}
{/snippet}

{#if visit.television && update.status !== 'lobby'}
  <OnDemand
    load={() => import('../television/Television.svelte')}
    props={{ visit, connection, loaded: props.loaded, staging, ended, busy, onmenu: () => (menu = true) }}
  />
{:else}
  <TitleBar title={game?.title ?? ''}>
    {#if playing && seat !== null}
      {#if update.can_undo}
        <Button kind="quiet" glyph="undo" label={t('undo')} aria-disabled={table.busy} onclick={undo} />
      {/if}
      {#if update.room.coach && game?.coach}
        <Button
          kind="quiet"
          icon="owl"
          label={t('ask-coach')}
          disabled={!table.prompt}
          onclick={() => (coaching = true)}
        />
      {/if}
    {/if}
    {#if connection.me?.member && (!playing || update.room.over_days)}
      <Button kind="quiet" icon="three-friends" label={t('to-group')} href="g/{update.room.group}" />
    {/if}
    <Button kind="quiet" glyph="help" label={t('howto')} onclick={() => (rules = { page: 'howto' })} />
    <Button kind="quiet" glyph="menu" label={t('menu')} onclick={() => (menu = true)} />
  </TitleBar>

  <Frame
    side={roomy.current && !visit.television ? talk : undefined}
    status={update.status}
    {busy}
    version={update.version}
  >
    {#if update.status !== 'lobby'}
      <Status {update} {ended} ending={staging.ending} cooperative={!!game?.cooperative}>
        {#if ended}
          <Button size="small" onclick={() => (lookingBack = !lookingBack)}>
            {t(lookingBack ? 'see-result' : 'see-table')}
          </Button>
        {/if}
      </Status>
    {/if}
    <Notices {visit} {connection} {update} />
    {#if update.room.posts.length || (seat === null && update.posting.offers)}
      <OnDemand load={() => import('../social/PostNotices.svelte')} props={{ connection, update }} />
    {/if}
    {#if connection.reactions.length}
      <OnDemand load={() => import('../social/FloatingReactions.svelte')} props={{ connection }} />
    {/if}
    {#if playing && seat !== null && game?.lesson && tips.wanted}
      {#await import('../lessons/Tips.svelte') then { default: Tips }}
        <Tips game={game.id} />
      {:catch}
        <!-- Play goes on without them. -->
      {/await}
    {/if}
    <Announcements {connection} {staging} sumUp={!visit.shared} />
    {#if update.status === 'lobby'}
      <ScrollArea label={t('lobby')}>
        {#if game}
          <OnDemand
            load={() => import('../lobby/Lobby.svelte')}
            props={{ visit, holder: connection, game }}
          />
        {/if}
      </ScrollArea>
    {:else if props.loaded.content !== update.room.content}
      <!-- The cards that were dealt are still on their way. -->
      <div class="dealing"></div>
    {:else}
      {#key seat}<BoardHolder
          loaded={props.loaded}
          hidden={ended && !lookingBack}
          version={update.version}
        />{/key}
      {#if ended && !lookingBack && game}
        <ScrollArea label={t('result')}>
          <Result {visit} {game} room={update.room} Ending={props.loaded.Ending} />
        </ScrollArea>
      {/if}
    {/if}
    {#if !roomy.current}<LogBar
        {log}
        game={props.loaded.game}
        beside={update.status !== 'lobby'}
        unread={unread()}
        onclick={() => (talking = true)}
      />{/if}
  </Frame>
{/if}

{#if (music || narration) && !settings.muted && props.loaded.content === update.room.content}
  <OnDemand
    load={() => import('../audio/TableAudio.svelte')}
    props={{ connection, shown: staging.shown, music, narration, ended }}
  />
{/if}

{#if !roomy.current}
  <Sheet bind:open={talking} title={t('log-and-chat')}><div class="talk">{@render talk()}</div></Sheet>
{/if}
{#if rules}<RulesSheet game={props.loaded.game} {...rules} onclose={() => (rules = undefined)} />{/if}
{#if menu && game}
  <OnDemand
    load={() => import('./Menu.svelte')}
    props={{ visit, holder: connection, game, onclose: () => (menu = false) }}
  />
{/if}
{#if coaching && table.prompt}<OnDemand
    load={() => import('./Coach.svelte')}
    props={{ connection, prompt: table.prompt, onclose: () => (coaching = false) }}
  />{/if}

<style>
  .dealing {
    flex: 1;
  }
  .talk {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    height: min(34rem, var(--visible-height, 100dvh) - 7rem);
  }
</style>
