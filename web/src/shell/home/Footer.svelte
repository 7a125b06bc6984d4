<!-- The fan-work notice, the credits, and the way in for a table that was saved to a file. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button, Sheet } from '../../ui';
  import { useServer } from '../server.svelte';
  import { complain } from '../toast.svelte';
  import { importTable } from './opening';

  const CREDITS = ['icons', 'fonts', 'map', 'code'];

  const server = useServer();
  let credits = $state(false);
  let importing = $state(false);
  let files = $state<FileList>();
  let password = $state('');
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy || !files?.length) return;
    busy = true;
    await importTable(files[0], password).catch(complain);
    busy = false;
  }
</script>

<footer class="row">
  <p class="muted">{t('fan-work')}</p>
  <Button kind="quiet" size="small" href="owner">{t('owner-page')}</Button>
  <Button kind="quiet" size="small" onclick={() => (importing = true)}>{t('import')}</Button>
  <Button kind="quiet" size="small" onclick={() => (credits = true)}>{t('credits')}</Button>
</footer>

<Sheet bind:open={importing} title={t('import')}>
  <form class="stack" {onsubmit}>
    <label class="stack">{t('import.help')}<input type="file" required bind:files /></label>
    {#if server.info?.password}
      <label class="setting">{t('password')}<input type="password" required bind:value={password} /></label>
    {/if}
    <Button type="submit" kind="primary" disabled={busy}>{t('import.action')}</Button>
  </form>
</Sheet>

<Sheet bind:open={credits} paper title={t('credits')}>
  <div class="stack prose">
    <p>{t('fan-work')} {t('fan-work.more')}</p>
    {#each CREDITS as part (part)}<p>{t(`credits.${part}`)}</p>{/each}
    <p>
      <a href="https://game-icons.net" rel="noreferrer">game-icons.net</a> ·
      <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">CC BY 3.0</a> · Blacktable
      {server.info?.version}
    </p>
  </div>
</Sheet>

<style>
  footer {
    margin-top: auto;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  footer p {
    flex: 1 1 20rem;
    font-size: 0.85rem;
  }
</style>
