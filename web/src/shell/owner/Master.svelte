<!-- What answers for the machine Master: its model, and any endpoint. -->
<script lang="ts">
  import { Button } from '../../ui';
  import { api } from '../net/api';
  import { complain } from '../toast.svelte';
  import type { MasterState } from '../wire.gen';
  import { t } from './text';

  let { master, onchange }: { master: MasterState; onchange: () => void } = $props();

  const stage = $derived(['declined', 'absent'].includes(master.state) ? 'unasked' : master.state);
  const percent = $derived(Math.floor((100 * master.done) / (master.total || 1)));
  const megabytes = $derived(Math.round(master.total / 1e6));

  const download = () => api('model', { body: { agree: true } }).then(onchange, complain);
</script>

<section class="panel stack" aria-labelledby="master">
  <h2 id="master" class="eyebrow">{t('owner-master')}</h2>
  {#if master.endpoint}
    {const { name, state, cause, seconds, changed } = $derived(master.endpoint)}
    <p>
      {t('owner-endpoint', { name })}
      {t(`owner-endpoint.${state}`)}
      {#if seconds !== null}{t('owner-endpoint.took', { seconds: Math.round(seconds * 10) / 10 })}{/if}
    </p>
    {#if cause}<p class="muted"><code>{cause}</code></p>{/if}
    {#if changed.length}
      <p class="muted">{t('owner-endpoint.changed')} <code>{changed.join(', ')}</code></p>
    {/if}
  {/if}
  {#if !master.endpoint || stage !== 'off'}
    <p>{t(`owner-master.${stage}`, { percent, megabytes, model: master.model ?? '' })}</p>
  {/if}
  {#if master.error}<p class="muted"><code>{master.error}</code></p>{/if}
  {#if master.slow}<p class="muted">{t('owner-master.slow')}</p>{/if}
  {#if stage === 'downloading'}
    <progress max="100" value={percent} aria-label={t('model-download')}></progress>
  {:else if stage === 'unasked' || stage === 'failed'}
    <div class="row"><Button onclick={download}>{t('model-download')}</Button></div>
  {/if}
</section>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
