<script lang="ts">
  import { loadWords, t, withWords } from '../text';
  import { guardTaps } from '../ui/guard/guard';
  import { settings, still } from '../ui/settings.svelte';
  import { unlockSound } from '../ui/sound';
  import { takeKeyFromLink } from './net/ownerKey';
  import NoTable from './parts/NoTable.svelte';
  import Toast from './parts/Toast.svelte';
  import { followHistory, followLink, place } from './router.svelte';
  import { provideServer, Server } from './server.svelte';
  import TablePage from './TablePage.svelte';
  import { complain, tell } from './toast.svelte';

  takeKeyFromLink();
  const server = provideServer(new Server());
  guardTaps((control) => tell(control.getAttribute('data-changed') ?? t('just-changed')));

  const root = document.documentElement;
  const at = $derived(place());

  $effect(() => {
    root.lang = settings.language;
    root.classList.toggle('still', still());
    root.classList.toggle('television', at.page === 'screen');
  });

  $effect(() => {
    loadWords().catch(() => complain({ code: 'offline' }));
  });

  // An iPhone's keyboard covers the page rather than shrinking it, so the page makes room itself.
  $effect(() => {
    const visible = window.visualViewport;
    if (!visible) return;
    const measure = () => {
      const zoomed = visible.scale > 1.01;
      const covered = zoomed ? 0 : Math.max(0, innerHeight - visible.height - visible.offsetTop);
      root.style.setProperty('--keyboard', `${covered}px`);
      root.style.setProperty('--visible-height', zoomed ? `${innerHeight}px` : `${visible.height}px`);
    };
    visible.onresize = visible.onscroll = measure;
  });
</script>

<svelte:window
  onpopstate={followHistory}
  onhashchange={() => takeKeyFromLink() && server.refresh()}
  onclick={followLink}
  onpointerup={unlockSound}
  onkeydown={unlockSound}
/>

{#key at}
  {#if at.page === 'home'}
    {#await withWords(import('./home/Home.svelte')) then { default: Home }}
      <Home />
    {:catch error}
      <NoTable {error} code="" />
    {/await}
  {:else if at.page === 'owner'}
    {#await withWords(import('./owner/OwnerPage.svelte')) then { default: OwnerPage }}
      <OwnerPage />
    {:catch error}
      <NoTable {error} code="" />
    {/await}
  {:else if at.page === 'group'}
    {#await withWords(import('./group/GroupPage.svelte')) then { default: GroupPage }}
      <GroupPage code={at.group} />
    {:catch error}
      <NoTable {error} code="" />
    {/await}
  {:else if at.page === 'learn'}
    {#await withWords(import('./lessons/PracticePage.svelte')) then { default: PracticePage }}
      <PracticePage game={at.game} />
    {:catch error}
      <NoTable {error} code="" />
    {/await}
  {:else if at.page === 'replay'}
    {#await withWords(import('./replay/ReplayPage.svelte')) then { default: ReplayPage }}
      <ReplayPage code={at.table} />
    {:catch error}
      <NoTable {error} code={at.table} />
    {/await}
  {:else}
    <TablePage code={at.table} television={at.page === 'screen'} />
  {/if}
{/key}
<Toast />
