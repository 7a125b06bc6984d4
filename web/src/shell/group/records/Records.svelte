<!-- What a group has played, said and kept. -->
<script lang="ts">
  import { Button } from '../../../ui';
  import { keepGroup, keptGroups } from '../../device';
  import { useGroup } from '../group.svelte';
  import { t } from '../text';
  import Chat from './Chat.svelte';
  import History from './History.svelte';
  import Shelf from './Shelf.svelte';
  import Standings from './Standings.svelte';

  const TABS = { results: History, standings: Standings, chat: Chat, shelf: Shelf };
  const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

  const group = useGroup();
  let tab = $state<keyof typeof TABS>('results');
  let read = $state(keptGroups()[group.code]?.read ?? 0);
  const Content = $derived(TABS[tab]);
  const { chat, you } = $derived(group.page);
  const unread = $derived(
    chat.filter(({ n, name, note }) => n > read && (note || name !== group.nameOf(you))).length,
  );

  $effect(() => {
    if (tab === 'chat') keepGroup(group.code, { read: (read = chat.at(-1)?.n ?? 0) });
  });
</script>

<section class="panel stack" aria-label={t(`records.${tab}`)}>
  <div class="tabs">
    {#each NAMES as each (each)}
      <Button size="small" pressed={tab === each} data-meaning={each} onclick={() => (tab = each)}>
        {t(`records.${each}`)}
        {#if each === 'chat' && unread}<span class="unread">{unread}</span>{/if}
      </Button>
    {/each}
  </div>
  <Content />
</section>

<style>
  section {
    min-height: 16rem;
  }
  .tabs {
    display: flex;
    gap: 0.3rem;
  }
  .tabs > :global(.button) {
    flex: auto;
    padding-inline: 0.3rem;
    white-space: nowrap;
  }
  .unread {
    padding-inline: 0.35rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
