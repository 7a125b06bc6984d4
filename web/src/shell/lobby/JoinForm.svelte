<!-- What an invitation opens: a name, and you are in. -->
<script lang="ts">
  import { t } from '../../text';
  import { isolated } from '../../text/speaker';
  import { Button } from '../../ui';
  import { choose, settings } from '../../ui/settings.svelte';
  import { lookOf } from '../games';
  import { api, type Refusal } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import Cover from '../parts/Cover.svelte';
  import NoTable from '../parts/NoTable.svelte';
  import NameForm from '../parts/NameForm.svelte';
  import { go } from '../router.svelte';
  import { useServer } from '../server.svelte';
  import { complain } from '../toast.svelte';
  import type { Visit } from '../visit.svelte';
  import type { Update } from '../wire.gen';

  let { visit }: { visit: Visit } = $props();

  const server = useServer();
  const table = fetched(() => api<Update>(`tables/${visit.code}`));
  const game = $derived(table.value && server.game(table.value.room.game));
  let name = $state(settings.name);

  $effect(() => {
    const room = table.value?.room;
    // The server takes someone who is getting back in to the latest table itself.
    if (visit.recovering) return;
    if (room?.imported) go(`t/${room.table}/replay`, true);
    else if (room?.next && table.value?.status !== 'over') go(`t/${room.next}`, true);
  });

  function join() {
    choose({ name: name.trim() });
    return visit.join(name.trim(), 'player');
  }
</script>

{#snippet wasHere(kind: 'quiet' | 'primary')}
  <Button {kind} size={kind === 'quiet' ? 'small' : 'normal'} onclick={() => (visit.recovering = { name })}>
    {t('was-here')}
  </Button>
{/snippet}

{#if table.value && game}
  {const { room, status } = $derived(table.value)}
  <main style:--accent={lookOf(game.id).accent}>
    <div class="lid"><Cover {game} /></div>
    <div class="stack">
      <div>
        <p class="eyebrow">{t('table-named', { code: room.table })}</p>
        <h1>{game.title}</h1>
        {#if room.seats.length}
          <p class="muted">
            {t('at-the-table', { names: t.list(room.seats.map(({ name }) => isolated(name))) })}
          </p>
        {/if}
      </div>
      {#if status !== 'lobby'}<p>{t(`join-${status}`)}</p>
      {:else if room.seats.filter(({ bot }) => !bot).length >= game.max_seats}<p>{t('join-full')}</p>{/if}
      <NameForm bind:name action={t('join')} onname={join} />
      <div class="row">
        {@render wasHere('quiet')}
        <Button
          kind="quiet"
          size="small"
          onclick={() => visit.join(name.trim() || t('guest'), 'watcher').catch(complain)}
        >
          {t('just-watch')}
        </Button>
        <Button kind="quiet" size="small" href="t/{room.table}/screen">{t('be-television')}</Button>
        {#if status === 'over'}<Button kind="quiet" size="small" href="t/{room.table}/replay">
            {t('replay')}
          </Button>{/if}
        {#if room.next}<Button size="small" href="t/{room.next}">{t('to-next-table')}</Button>{/if}
      </div>
    </div>
  </main>
{:else}
  <NoTable error={table.error} code={visit.code}>
    {#if (table.error as Refusal | undefined)?.code === 'locked'}{@render wasHere('primary')}{/if}
  </NoTable>
{/if}

<style>
  main {
    flex: none;
    width: min(26rem, 100% - 1.5rem);
    margin: auto;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--felt-grain) var(--panel);
    box-shadow: var(--shadow);
  }
  .lid {
    height: min(11rem, 24vh);
  }
  .stack {
    padding: 1rem;
  }
  h1 {
    font-size: 1.6rem;
  }
  .row {
    justify-content: center;
    gap: 0;
  }
</style>
