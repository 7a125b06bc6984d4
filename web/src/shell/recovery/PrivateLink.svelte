<!-- Someone's recovery words, and the link that holds them. -->
<script lang="ts">
  import { Button, Sheet } from '../../ui';
  import { address } from '../../ui/address';
  import { reachable } from '../invitation';
  import { api, explain } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import CopyLink from '../parts/CopyLink.svelte';
  import QrCode from '../parts/QrCode.svelte';
  import { question } from '../parts/question';
  import { useServer } from '../server.svelte';
  import { complain } from '../toast.svelte';
  import type { Words, WordsState } from '../wire.gen';
  import { keepWords, keptWords } from './keptWords';
  import { t } from './text';

  let { scope, token, onclose }: { scope: string; token: string; onclose: () => void } = $props();

  const server = useServer();
  const [kind, code] = $derived(scope.split('/'));
  const base = $derived(reachable(server.info?.addresses ?? [], address('./')).at(0)?.url);

  /** Null where another device has made them: new ones would spoil those that were written down. */
  const words = fetched(async () => {
    const kept = keptWords(token);
    const { state } = await api<WordsState>(`${scope}/words/check`, { token, body: { words: kept ?? '-' } });
    return state === 'hold' ? kept! : state === 'none' ? renew() : null;
  });
  const url = $derived(
    `${base ?? address('./')}${kind[0]}/${code}#words=${words.value?.replaceAll(' ', '-')}`,
  );

  async function renew(): Promise<string> {
    const made = await api<Words>(`${scope}/words`, { method: 'POST', token });
    keepWords(token, made.words);
    return made.words;
  }
</script>

<Sheet title={t('private-link')} {onclose}>
  <div class="stack">
    {#if words.error}
      <p role="alert">{explain(words.error)}</p>
    {:else if words.value}
      <p>{t('private-words')}</p>
      <div class="paper">
        <div>
          <p class="eyebrow">{t(`private-words.${kind}`, { code })}</p>
          <p class="words figure" lang="en" data-words>{words.value}</p>
        </div>
        {#if base}<div class="qr"><QrCode {url} /></div>{/if}
      </div>
      <CopyLink {url} label={t('private-words.link')} />
      <p class="muted">{t('private-words.warning')}</p>
    {:else if words.value === null}
      <p>{t('private-words.elsewhere')}</p>
    {/if}
    {#if words.value !== undefined}
      <Button confirm={question('new-words')} onclick={() => renew().then(words.reload, complain)}>
        {t('new-words.action')}
      </Button>
    {/if}
  </div>
</Sheet>

<style>
  .paper {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
    padding: 0.75rem;
  }
  .words {
    font-size: 1.25rem;
    word-spacing: 0.3em;
  }
  .qr {
    flex: 0 0 46%;
    max-width: 12rem;
  }
</style>
