<!-- What whoever runs the server can do to it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, explain } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import TitleBar from '../parts/TitleBar.svelte';
  import Backdrop from '../parts/Backdrop.svelte';
  import Notice from '../parts/Notice.svelte';
  import { useServer } from '../server.svelte';
  import type { OwnerState } from '../wire.gen';
  import Access from './Access.svelte';
  import Claims from './Claims.svelte';
  import Master from './Master.svelte';
  import Tables from './Tables.svelte';
  import Upkeep from './Upkeep.svelte';
  import { t } from './text';

  const server = useServer();
  let stopped = $state(false);
  const owner = $derived(server.info?.owner);
  const loaded = fetched(() => (owner && !stopped ? api<OwnerState>('owner') : undefined), 1500);

  $effect(() => {
    document.title = `${t('owner-page')} · Blacktable`;
  });

  // The key may have been replaced.
  $effect(() => {
    if (loaded.error) untrack(() => server.refresh());
  });
</script>

<Backdrop>
  <TitleBar title={t('owner-page')} />
  <main>
    {#if stopped}
      <p class="panel alone" role="status">{t('owner-stopped')}</p>
    {:else if owner === false}
      <div class="panel stack alone">
        <p>{t('owner-locked')}</p>
        <p class="muted">{t('owner-locked.app')}</p>
        <p class="muted">{t('owner-locked.terminal')} <code>blacktable owner-link</code></p>
      </div>
    {:else}
      {#if loaded.error}<Notice text={explain(loaded.error)} />{/if}
      {#if loaded.value}
        <div class="columns">
          <div class="stack">
            <Claims />
            <Access status={loaded.value} onchange={loaded.reload} />
            <Master master={loaded.value.master} onchange={loaded.reload} />
            <Upkeep status={loaded.value} onquit={() => (stopped = true)} />
          </div>
          <Tables />
        </div>
      {/if}
    {/if}
  </main>
</Backdrop>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: 0.75rem;
    max-width: 68rem;
    margin: 0 auto;
    padding: 0.75rem;
  }
  .alone {
    width: min(32rem, 100% - 1.5rem);
    margin: 2rem auto;
  }
  main :global(code) {
    overflow-wrap: anywhere;
  }
  main :global(p.muted) {
    font-size: 0.92rem;
  }
</style>
