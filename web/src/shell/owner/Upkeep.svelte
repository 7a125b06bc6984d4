<!-- The backup, and quitting. -->
<script lang="ts">
  import { Button, Sheet } from '../../ui';
  import { api, request } from '../net/api';
  import { downloadReply } from '../net/download';
  import { complain } from '../toast.svelte';
  import type { OwnerState } from '../wire.gen';
  import { t } from './words';

  let { status, onquit }: { status: OwnerState; onquit: () => void } = $props();

  let copying = $state(false);
  let asking = $state(false);

  async function backUp() {
    if (copying) return;
    copying = true;
    await request('owner/backup').then(downloadReply).catch(complain);
    copying = false;
  }

  function quit() {
    asking = false;
    api('owner/quit', { body: {} }).then(onquit, complain);
  }
</script>

<section class="panel stack" aria-labelledby="upkeep">
  <h2 id="upkeep" class="eyebrow">{t('owner-server')}</h2>
  <div class="row">
    <Button onclick={backUp}>{t(copying ? 'owner-backup.busy' : 'owner-backup')}</Button>
    <Button onclick={() => (asking = true)}>{t('owner-quit')}</Button>
  </div>
  <p class="muted">{t('owner-backup.help')}</p>
  {#if status.shared_store}<p class="muted">{t('owner-cluster')}</p>{/if}
  <p class="muted">{t('owner-folder')} <code>{status.data_folder}</code></p>
</section>

<Sheet bind:open={asking} title={t('owner-quit')}>
  <p>{t('owner-quit.help')}</p>
  {#snippet footer()}
    <Button onclick={() => (asking = false)}>{t('cancel')}</Button>
    <Button kind="danger" onclick={quit}>{t('go-ahead')}</Button>
  {/snippet}
</Sheet>
