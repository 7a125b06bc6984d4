<!-- Offers alerts and recovery words once, where a place is meant to outlast the evening. -->
<script lang="ts">
  import { Button, Sheet } from '../../ui';
  import AlertSwitch from '../alerts/AlertSwitch.svelte';
  import Notice from '../parts/Notice.svelte';
  import PrivateLink from './PrivateLink.svelte';
  import { stopReminding, wasReminded } from './scope';
  import { t } from './text';

  let { scope, token }: { scope: string; token: string } = $props();

  let done = $derived(wasReminded(scope));
  let open = $state(false);
  let showing = $state(false);

  function finish() {
    stopReminding(scope);
    done = true;
  }
</script>

{#if !done}
  <Notice text={t('reminder')}>
    <Button size="small" onclick={() => (open = true)}>{t('reminder.action')}</Button>
    <Button size="small" kind="quiet" glyph="close" label={t('dismiss')} onclick={finish} />
  </Notice>
{/if}

<Sheet bind:open title={t('reminder.title')} onclose={finish}>
  <div class="stack">
    <AlertSwitch />
    <div class="setting">
      <span>{t('private-link')}<small>{t('reminder.words')}</small></span>
      <Button onclick={() => (showing = true)}>{t('reminder.show')}</Button>
    </div>
    <Button kind="primary" onclick={() => ((open = false), finish())}>{t('reminder.done')}</Button>
  </div>
</Sheet>
{#if showing}<PrivateLink {scope} {token} onclose={() => (showing = false)} />{/if}
