<!-- The chat channel that hears a group's alerts. Its address holds a secret, and is never shown again. -->
<script lang="ts">
  import { Button } from '../../../ui';
  import { settings } from '../../../ui/settings.svelte';
  import { question } from '../../parts/question';
  import { useGroup } from '../group.svelte';
  import { t } from '../text';
  import TextSetting from '../../parts/TextSetting.svelte';

  const group = useGroup();
  const channel = $derived(group.page.channel);
  const set = (url: string | null) =>
    group.send({ type: 'configure', channel: url, language: settings.language });
</script>

{#if channel}
  <div class="setting">
    <span>
      {t('channel')}
      <small class={{ failing: channel.failing }}>
        {t(channel.failing ? 'channel.failing' : 'channel.works', { service: channel.service })}
      </small>
    </span>
    {#if group.organising}
      <Button confirm={question('drop-channel')} onclick={() => set(null)}>{t('drop-channel.action')}</Button>
    {/if}
  </div>
{:else if group.organising}
  <TextSetting label={t('channel')} help={t('channel.help')} max={2000} link onsave={set} />
{:else}
  <p class="setting"><span>{t('channel')}<small>{t('channel.none')}</small></span></p>
{/if}

<style>
  .setting .failing {
    color: var(--bad);
  }
</style>
