<!-- A group's page: what waits for the reader, then a new game, then the people and what they have played. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button } from '../../ui';
  import { keepAlerted } from '../attention';
  import { dropGroup } from '../device';
  import { inOrder } from '../home/mine';
  import TableRow from '../home/TableRow.svelte';
  import { explain, type Refusal } from '../net/api';
  import Notice from '../parts/Notice.svelte';
  import NoTable from '../parts/NoTable.svelte';
  import TitleBar from '../parts/TitleBar.svelte';
  import ClaimCard from '../recovery/ClaimCard.svelte';
  import Reminder from '../recovery/Reminder.svelte';
  import { go, takeSecret } from '../router.svelte';
  import { useServer } from '../server.svelte';
  import { Group, provideGroup } from './group.svelte';
  import Members from './Members.svelte';
  import { shareMemory } from './membership';
  import NewGame from './NewGame.svelte';
  import Records from './records/Records.svelte';
  import Settings from './settings/Settings.svelte';
  import { t } from './text';

  const props: { code: string; token: string; onrefused: (error: Refusal) => void } = $props();
  const { code, token } = untrack(() => props);

  const server = useServer();
  const group = provideGroup(new Group(code, token));
  const page = $derived(group.loaded.value);
  const error = $derived(group.loaded.error as Refusal | undefined);
  const admitted = $derived(!!page);
  const tables = $derived(inOrder(page?.tables ?? []));
  let menu = $state(false);

  $effect(() => {
    const due = tables.some((table) => table.your_turn);
    document.title = `${due ? `● ${t('your-move')} · ` : ''}${page?.name ?? t('group')} · Blacktable`;
  });
  $effect(() => {
    if (error && ['bad_token', 'removed'].includes(error.code)) props.onrefused(error);
  });
  $effect(() => {
    if (!admitted) return;
    takeSecret('join');
    keepAlerted(group.scope, token);
    shareMemory(code, token, server.games);
  });

  function forget() {
    dropGroup(code, token);
    go('./', true);
  }
</script>

<svelte:document onvisibilitychange={group.loaded.reload} />

{#if error?.code === 'no_group'}
  <NoTable {error} code=""><Button onclick={forget}>{t('forget-group')}</Button></NoTable>
{:else if !page}
  {#if error}<NoTable {error} code="" />{/if}
{:else}
  <TitleBar title={page.name}>
    <Button kind="quiet" icon="cog" label={t('settings')} onclick={() => (menu = true)} />
  </TitleBar>
  <main>
    {#if error}<Notice text={explain(error)} />{/if}
    <div class="columns">
      <div class="stack">
        {#each page.claims as { who, number } (number)}
          <ClaimCard
            name={group.nameOf(who)}
            {number}
            onanswer={(approve) => group.send({ type: 'answer_claim', number, approve })}
          />
        {/each}
        {#if tables.length}
          <section aria-labelledby="under-way" data-main>
            <h2 id="under-way" class="eyebrow">{t('status-playing')}</h2>
            {#each tables as table (table.table)}<TableRow {table} now={page.now} />{/each}
          </section>
        {/if}
        <NewGame />
        <Members />
        <div class="reminder"><Reminder scope={group.scope} {token} /></div>
      </div>
      <Records />
    </div>
  </main>
  {#if menu}<Settings onclose={() => (menu = false)} />{/if}
{/if}

<style>
  main {
    position: relative;
    flex: 1;
    overflow: hidden auto;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: 1.1rem 1.5rem;
    max-width: 68rem;
    margin: 0 auto;
    padding: 0.75rem 0.75rem 1.5rem;
  }
  .stack {
    gap: 1.1rem;
  }
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.4rem;
  }
  .reminder {
    display: contents;
  }
  .reminder > :global(.notice) {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  /* The title bar is then at the side. */
  @media (max-height: 30rem) and (min-width: 34rem) {
    main {
      margin-left: var(--tap);
    }
  }
</style>
