<!-- "Learn by playing". The tab keeps the learner's moves, and the server plays them on the lesson's match. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button, recall, remember, type Move } from '../../ui';
  import { settings } from '../../ui/settings.svelte';
  import { loadGame } from '../games';
  import { againstBots, openTable } from '../home/opening';
  import { api, freshKey } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import Backdrop from '../parts/Backdrop.svelte';
  import NoTable from '../parts/NoTable.svelte';
  import TitleBar from '../parts/TitleBar.svelte';
  import { useServer } from '../server.svelte';
  import { complain, tell } from '../toast.svelte';
  import type { Progress, ShownLesson } from '../wire.gen';
  import LessonScreen from './LessonScreen.svelte';
  import { t } from './text';

  let { game }: { game: string } = $props();

  const server = useServer();
  const key = untrack(() => `lesson:${game}`);
  const fresh = () => ({ id: freshKey(), moves: [] as Progress['moves'], position: 0 });
  let progress = $state.raw(recall(key, fresh(), 'sessionStorage'));
  let lesson = $state.raw<ShownLesson>();
  let sending = false;

  const played = (moves: Progress['moves']) =>
    api<ShownLesson>(`games/${game}/lesson`, { body: { language: settings.language, moves } });

  const loaded = fetched(() => loadGame(game, 'ours', settings.language));
  const opened = fetched(() => played(untrack(() => progress.moves)));

  // A newer release may have changed the script, and then takes only some of the moves.
  $effect.pre(() => {
    if (!opened.value) return;
    const { id, moves, position } = untrack(() => progress);
    const { taken, scenes } = opened.value;
    lesson = opened.value;
    progress = { id, moves: moves.slice(0, taken), position: Math.min(position, scenes.length - 1) };
  });

  const position = $derived(progress.position);
  const newest = $derived(position === (lesson?.scenes.length ?? 0) - 1);
  const awaited = $derived(newest && !!lesson?.scenes[position].task);
  const finished = $derived(newest && !awaited);

  $effect(() => remember(key, finished ? undefined : progress, 'sessionStorage'));
  $effect(() => {
    document.title = `${t('learn-by-playing')} · ${server.title(game)}`;
  });

  const step = (by: number) => (progress = { ...progress, position: position + by });

  /** Null leaves the move to the script. */
  async function play(move: Move | null): Promise<boolean> {
    if (!awaited) tell(t(finished ? 'lesson-over' : 'lesson-read-first'));
    if (!awaited || sending) return false;
    sending = true;
    const moves = [...progress.moves, move];
    const next = await played(moves).catch(complain);
    sending = false;
    if (!next) return false;
    if (next.taken < moves.length) {
      tell(t('lesson-other-move'));
      return false;
    }
    progress = { ...progress, moves, position: Math.min(lesson!.scenes.length, next.scenes.length - 1) };
    lesson = next;
    return true;
  }

  function documentPath(name: string): string {
    const { language } = settings;
    const query = encodeURIComponent(JSON.stringify({ language, moves: progress.moves }));
    return `games/${game}/lesson/documents/${name}?progress=${query}`;
  }

  function restart() {
    progress = fresh();
    lesson = undefined;
    opened.reload();
  }
</script>

{#snippet controls(behind: boolean)}
  {const info = $derived(server.game(game))}
  <Button
    size="small"
    glyph="back"
    label={t('lesson-back')}
    data-once
    disabled={!position}
    onclick={() => step(-1)}
  />
  {#if awaited}
    <Button size="small" data-once disabled={behind} onclick={() => play(null)}>
      {t('lesson-do-it')}
    </Button>
  {:else if !finished}
    <Button size="small" kind="primary" data-once disabled={behind} onclick={() => step(1)}>
      {t('lesson-next')}
    </Button>
  {:else if info && !server.info?.password}
    <Button size="small" kind="primary" onclick={() => openTable(againstBots(info)).catch(complain)}>
      {t('with-bots')}
    </Button>
  {:else}
    <Button size="small" kind="primary" href="./">{t('lesson-finish')}</Button>
  {/if}
{/snippet}

<Backdrop {game}>
  {#if lesson && loaded.value}
    <TitleBar title={server.title(game)}>
      <Button kind="quiet" glyph="undo" label={t('lesson-restart')} data-once onclick={restart} />
      <Button kind="quiet" glyph="close" label={t('lesson-leave')} href="./" />
    </TitleBar>
    <LessonScreen
      id={progress.id}
      {lesson}
      {position}
      loaded={loaded.value}
      pointing={awaited || !lesson.scenes[position].task}
      {documentPath}
      onmove={play}
      {controls}
    />
  {:else}
    <NoTable error={opened.error ?? loaded.error} code="" />
  {/if}
</Backdrop>
