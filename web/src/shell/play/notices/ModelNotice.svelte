<!-- How the machine Master's language model stands, while there is anything to say. -->
<script lang="ts">
  import { t } from '../../../text';
  import { Button } from '../../../ui';
  import { api } from '../../net/api';
  import { fetched } from '../../net/fetched.svelte';
  import { complain } from '../../toast.svelte';
  import type { ModelInfo } from '../../wire.gen';
  import Notice from '../../parts/Notice.svelte';

  let dismissed = $state(false);
  let settled = false;
  const model = fetched(() => (dismissed || settled ? undefined : api<ModelInfo>('model')), 3000);
  const info = $derived(model.value);

  $effect(() => {
    settled = info?.state === 'ready' || info?.state === 'endpoint';
  });

  function answer(agree: boolean) {
    api('model', { body: { agree } }).then(model.reload, complain);
  }
</script>

{#if info && !dismissed && info.state !== 'ready' && info.state !== 'endpoint'}
  {const percent = $derived(Math.floor((100 * info.done) / (info.total || 1)))}
  {const asking = $derived(info.may_consent && info.state === 'missing')}
  <Notice text={t(asking ? 'model-offer' : `model-${info.state}`, { percent })}>
    {#if info.state === 'downloading'}
      <progress max="100" value={percent} aria-label={t('model-download')}></progress>
    {:else if info.may_consent}
      <Button size="small" kind="primary" onclick={() => answer(true)}>{t('model-download')}</Button>
    {/if}
    {#if asking}
      <Button size="small" onclick={() => answer(false)}>{t('model-decline')}</Button>
    {:else}
      <Button
        size="small"
        kind="quiet"
        glyph="close"
        label={t('dismiss')}
        onclick={() => (dismissed = true)}
      />
    {/if}
  </Notice>
{/if}

<style>
  progress {
    width: 5rem;
    accent-color: var(--accent);
  }
</style>
