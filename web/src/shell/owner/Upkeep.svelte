<!-- The backup, and quitting. -->
<script lang="ts">
  import { Button } from '../../ui';
  import { api, request } from '../net/api';
  import { downloadReply } from '../net/download';
  import { complain } from '../toast.svelte';
  import type { OwnerState } from '../wire.gen';
  import { t } from './text';

  let { status, onquit }: { status: OwnerState; onquit: () => void } = $props();

  let copying = $state(false);

  async function backUp() {
    if (copying) return;
    copying = true;
    await request('owner/backup').then(downloadReply).catch(complain);
    copying = false;
  }

  function quit() {
    api('owner/quit', { body: {} }).then(onquit, complain);
  }
</script>

<section class="panel stack" aria-labelledby="upkeep">
  <h2 id="upkeep" class="eyebrow">{t('owner-server')}</h2>
  <div class="row">
    <Button onclick={backUp}>{t(copying ? 'owner-backup.busy' : 'owner-backup')}</Button>
    <Button confirm={{ title: t('owner-quit'), text: t('owner-quit.help') }} onclick={quit}>
      {t('owner-quit')}
    </Button>
  </div>
  <p class="muted">{t('owner-backup.help')}</p>
  {#if status.shared_store}<p class="muted">{t('owner-cluster')}</p>{/if}
  <p class="muted">{t('owner-folder')} <code>{status.data_folder}</code></p>
</section>
