<!-- Bringing cards to a deck: choose where they come from, look them over, then play or print them. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Button, Sheet } from '../../ui';
  import { settings } from '../../ui/settings.svelte';
  import { api, explain } from '../net/api';
  import Switch from '../parts/Switch.svelte';
  import { useServer } from '../server.svelte';
  import type { Preview, Room, Source } from '../wire.gen';
  import { pasted, uploads } from './files';
  import CardPreviews from './CardPreviews.svelte';
  import Outputs from './Outputs.svelte';
  import ReadingReport from './ReadingReport.svelte';
  import Sources from './Sources.svelte';
  import { t } from './text';

  interface Props {
    room: Room;
    decks: [id: string, name: string][];
    first: { deck: string; files: File[] };
    token: string;
    onclose: () => void;
  }

  let { room, decks, first, token, onclose }: Props = $props();

  const OURS: Source = { files: [], kept: null, held: false, columns: [], header: null, encoding: null };
  const server = useServer();
  let deck = $state(untrack(() => first.deck));
  const path = $derived(`tables/${room.table}/decks/${deck}`);
  let source = $state.raw<Source>();
  let preview = $state.raw<Preview>();
  let problem = $state('');
  let busy = $state(false);
  let keep = $state(false);
  const ours = $derived(!source?.files.length && !source?.kept);

  const previewOf = (body: Source) =>
    api<Preview>(`${path}/preview?language=${settings.language}`, { token, body });

  async function attempt(work: () => Promise<unknown>) {
    if (busy) return;
    [busy, problem] = [true, ''];
    await work().catch((error) => (problem = explain(error)));
    busy = false;
  }

  function look(from: Partial<Source> | Promise<Partial<Source>>) {
    return attempt(async () => {
      preview = undefined;
      source = { ...OURS, ...(await from) };
      preview = await previewOf(source);
    });
  }

  /** The preview stays until the new one has come, and if that is refused. */
  function reread(choices: Partial<Source>) {
    const next = { ...source!, ...choices };
    attempt(async () => {
      preview = await previewOf(next);
      source = next;
    });
  }

  function take(files: File[]) {
    if (files.length) look(uploads(files).then((files) => ({ files })));
  }

  function use(mixed: boolean | null) {
    const body = mixed === null ? undefined : { ...source, mixed, keep: keep && !!source?.files.length };
    return attempt(() => api(path, { token, body, method: body ? 'PUT' : 'DELETE' }).then(onclose));
  }

  onMount(() => take(first.files));
</script>

<svelte:window
  ondrop={(event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  }}
  onpaste={(event) => event.target instanceof HTMLTextAreaElement || take(pasted(event.clipboardData))}
/>

{#snippet choices()}
  {#if ours}
    <Button kind="primary" disabled={busy} onclick={() => use(null)}>{t('pack-use-ours')}</Button>
  {:else}
    <Button disabled={busy} onclick={() => use(true)}>{t('pack-mix')}</Button>
    <Button kind="primary" disabled={busy || !!preview?.too_few} onclick={() => use(false)}>
      {t('pack-replace')}
    </Button>
  {/if}
{/snippet}

<Sheet
  title={decks.find(([id]) => id === deck)![1]}
  wide
  {onclose}
  footer={preview?.cards.length && !source?.held ? choices : undefined}
>
  <div class="stack" aria-busy={busy}>
    {#if decks.length > 1}
      <label class="setting">
        {t('pack-deck')}
        <select
          bind:value={deck}
          disabled={busy}
          onchange={() => (source?.files.length ? look({ files: source.files }) : (preview = undefined))}
        >
          {#each decks as [id, name] (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    {#if problem}<p
        class="problem"
        role="alert"
        {@attach (line) => line.scrollIntoView({ block: 'nearest' })}
      >
        {problem}
      </p>{/if}
    <p class="sr-only" role="status">
      {busy ? t('pack-reading') : preview ? t('pack-count', { cards: preview.cards.length }) : ''}
    </p>
    {#if preview && source}
      <div class="row">
        <Button
          size="small"
          glyph="back"
          label={t('pack-back')}
          onclick={() => (preview = source = undefined)}
          {@attach (button: HTMLElement) => button.focus()}
        />
        <strong dir="auto">{preview.name || t('pack-ours')}</strong>
        <span class="muted">{t('pack-count', { cards: preview.cards.length })}</span>
      </div>
      {#if preview.too_few && !ours}<p class="problem">{t('pack-too-few', preview.too_few.args)}</p>{/if}
      {#if preview.ignored.length}<p class="muted">
          {t('pack-ignored', { columns: t.list(preview.ignored) })}
        </p>{/if}
      {#if preview.reading}<ReadingReport reading={preview.reading} {busy} onchange={reread} />{/if}
      {#if preview.cards.length && source.files.length && server.info?.owner}
        <Switch
          label={t('pack-keep')}
          help={t('pack-keep.help')}
          checked={keep}
          onchange={(on) => (keep = on)}
        />
      {/if}
      {#if preview.cards.length}<Outputs {path} {token} {source} open={preview.open} {attempt} />{/if}
      <CardPreviews {preview} />
    {/if}
    <!-- Hidden, not removed, so that pasted text is still there to mend. -->
    <div hidden={!!preview}>
      <Sources
        game={room.game}
        {deck}
        {path}
        {token}
        {busy}
        held={room.packs[deck]?.name}
        onheld={() => look({ held: true })}
        onfiles={take}
        onkept={(kept) => look({ kept })}
      />
    </div>
  </div>
</Sheet>

<style>
  .problem {
    padding-inline-start: 0.6rem;
    border-inline-start: 3px solid var(--bad);
  }
  strong {
    flex: 1 1 8rem;
    min-width: 0;
    overflow-wrap: anywhere;
    font: 600 1.1rem var(--font-display);
  }
</style>
