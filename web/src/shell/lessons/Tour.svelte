<!-- "Teach the table". The table stores only a scene and when it began, and every page keeps time by that. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button } from '../../ui';
  import { settings } from '../../ui/settings.svelte';
  import { hush, speak } from '../../ui/speech/speech.svelte';
  import { stayAwake } from '../awake';
  import { loadGame } from '../games';
  import { api, Refusal } from '../net/api';
  import type { Connection } from '../net/connection.svelte';
  import { fetched } from '../net/fetched.svelte';
  import NoTable from '../parts/NoTable.svelte';
  import TitleBar from '../parts/TitleBar.svelte';
  import { useServer } from '../server.svelte';
  import { complain, tell } from '../toast.svelte';
  import type { Visit } from '../visit.svelte';
  import type { ShownLesson, Teaching } from '../wire.gen';
  import LessonScreen from './LessonScreen.svelte';
  import { t } from './text';
  import { reached } from './timing';

  type Props = { visit: Visit; connection: Connection; teaching: Teaching; onleave: () => void };

  let { visit, connection, teaching, onleave }: Props = $props();

  const server = useServer();
  const { television, code } = untrack(() => visit);
  const { room } = $derived(connection.update!);
  const game = $derived(room.game);
  const host = $derived(visit.host);
  const paused = $derived(teaching.since === null);

  const loaded = fetched(() => loadGame(game, 'ours', settings.language, television));
  const lesson = fetched(() =>
    api<ShownLesson>(`tables/${code}/lesson?language=${settings.language}${television ? '&screen=1' : ''}`, {
      token: untrack(() => connection.token),
    }),
  );

  let now = $state(untrack(() => connection.now()));
  const scenes = $derived(lesson.value?.scenes);
  const durations = $derived(scenes?.map(({ duration }) => duration) ?? []);
  const at = $derived(reached(teaching, durations, now));
  const position = $derived(at.scene);
  const caption = $derived(scenes?.[position]?.caption);

  $effect(() => {
    void [teaching, scenes];
    now = connection.now();
  });
  $effect(() => {
    if (!scenes) return;
    if (position >= scenes.length) return untrack(leave);
    if (paused) return;
    const timer = setTimeout(() => (now = connection.now()), at.left + 20);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    const error = lesson.error ?? loaded.error;
    // While the server is out of reach, the page keeps trying.
    if (!error || (error instanceof Refusal && error.code === 'offline')) return;
    complain(error);
    untrack(onleave);
  });
  $effect(stayAwake);

  // One voice for the room: the television's, or else the host's.
  const screenHere = $derived(room.people.some(({ id, screen }) => screen && connection.here?.includes(id)));
  const speaking = $derived(!paused && (television || (!!host && !screenHere)));
  $effect(() => {
    if (!speaking || !caption) return;
    speak(caption, { caption: false });
    return hush;
  });

  const go = (scene: number, pause = paused) => host?.send({ type: 'teach', scene, paused: pause });

  /** The host ends it for everyone, and anyone else for their own device. */
  function leave() {
    host?.send({ type: 'teach', scene: null });
    onleave();
  }

  async function watchOnly() {
    tell(t('lesson-watch'));
    return false;
  }
</script>

<!-- A hidden tab's timers are slowed, so it catches up when it is seen again. -->
<svelte:document onvisibilitychange={() => (now = connection.now())} />

{#snippet controls()}
  {#if host}
    <Button
      size="small"
      glyph="back"
      label={t('lesson-back')}
      data-once
      disabled={!position}
      onclick={() => go(position - 1)}
    />
    <Button
      size="small"
      kind="primary"
      glyph={paused ? 'play' : 'pause'}
      label={t(paused ? 'lesson-resume' : 'lesson-pause')}
      onclick={() => go(position, !paused)}
    />
    <Button size="small" glyph="next" label={t('lesson-next')} data-once onclick={() => go(position + 1)} />
  {:else if paused}
    <span role="status">{t('lesson-paused')}</span>
  {/if}
  {#if host || !television}<Button size="small" onclick={leave}>{t('lesson-skip')}</Button>{/if}
{/snippet}

{#if lesson.value && loaded.value && caption !== undefined}
  {#if television}
    <h1 class="sr-only">{server.title(game)}</h1>
  {:else}
    <TitleBar title="{t('lesson-example')} · {server.title(game)}" />
  {/if}
  <LessonScreen
    id="{code}-{teaching.began}"
    lesson={lesson.value}
    {position}
    loaded={loaded.value}
    {television}
    timed
    pointing={!television}
    onmove={watchOnly}
    {controls}
  />
{:else}
  <NoTable {code} />
{/if}
