<!-- Where cards can come from. -->
<script lang="ts">
  import { Button, Icon } from '../../ui';
  import { settings } from '../../ui/settings.svelte';
  import { api, route } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import type { KeptPack } from '../wire.gen';
  import { typed } from './files';
  import { t } from './text';

  interface Props {
    game: string;
    deck: string;
    path: string;
    token: string;
    busy: boolean;
    /** The name of the pack that the table holds. */
    held?: string;
    onheld: () => void;
    onfiles: (files: File[]) => void;
    /** Null is our own cards. */
    onkept: (name: string | null) => void;
  }

  let { game, deck, path, token, busy, held, onheld, onfiles, onkept }: Props = $props();

  const kept = fetched(() => api<KeptPack[]>(path, { token }));
  let text = $state('');

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    onfiles([...(input.files ?? [])]);
    // So that the same file can be picked again, once it is mended.
    input.value = '';
  }
</script>

<div class="stack">
  {#if held}<Button disabled={busy} onclick={onheld}>{t('pack-held', { name: held })}</Button>{/if}
  <label class="drop">
    <Icon name="card-draw" size="2.5rem" />
    <strong>{t(busy ? 'pack-reading' : 'pack-pick')}</strong>
    <small class="muted">{t('pack-pick.help')}</small>
    <input class="sr-only" type="file" multiple onchange={pick} />
  </label>
  <div class="row">
    <span class="muted">{t('pack-template')}</span>
    {#each ['xlsx', 'csv'] as kind (kind)}
      {const file = $derived(`games/${game}/decks/${deck}/template.${kind}?language=${settings.language}`)}
      <Button size="small" glyph="download" href={route(file)} download>{kind.toUpperCase()}</Button>
    {/each}
  </div>
  <label class="paste">
    <span>{t('pack-paste')}</span>
    <textarea rows="3" dir="auto" spellcheck="false" bind:value={text}></textarea>
  </label>
  {#if text.trim()}<Button disabled={busy} onclick={() => onfiles([typed(text)])}>
      {t('pack-read')}
    </Button>{/if}
  <h3 class="eyebrow">{t('pack-shelf')}</h3>
  <div class="row">
    <Button disabled={busy} onclick={() => onkept(null)}>{t('pack-ours')}</Button>
    {#each kept.value ?? [] as { name, cards } (name)}
      <Button disabled={busy} onclick={() => onkept(name)}>{name} · {cards}</Button>
    {/each}
  </div>
</div>

<style>
  .drop {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    padding: 1.25rem 1rem;
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    cursor: pointer;
    text-align: center;
  }
  .drop:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
  .paste {
    display: grid;
    gap: 0.25rem;
  }
</style>
