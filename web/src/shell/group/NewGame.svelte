<!-- One tap opens a table for the group, at the pace that this device chose last. -->
<script lang="ts">
  import { Button, Icon, recall, remember } from '../../ui';
  import { settings } from '../../ui/settings.svelte';
  import { addToken } from '../device';
  import { lookOf } from '../games';
  import { api } from '../net/api';
  import { go } from '../router.svelte';
  import { useServer } from '../server.svelte';
  import { pace } from '../time';
  import { complain } from '../toast.svelte';
  import type { Admission } from '../wire.gen';
  import { useGroup } from './group.svelte';
  import { shareMemory } from './membership';
  import { t } from './text';

  const server = useServer();
  const { code, token, scope } = useGroup();
  let overDays = $state(recall('over-days', false));
  let busy = false;

  async function open(game: string) {
    if (busy) return;
    busy = true;
    try {
      await shareMemory(code, token, server.games);
      const { table } = await api<Admission>(`${scope}/tables`, {
        token,
        body: { game, language: settings.language, ...pace(overDays) },
      });
      addToken(table, token);
      go(`t/${table}`);
    } catch (error) {
      complain(error);
    }
    busy = false;
  }
</script>

<section aria-labelledby="new-game">
  <div class="row">
    <h2 id="new-game" class="eyebrow">{t('new-game')}</h2>
    <div class="row" role="group" aria-label={t('pace')}>
      {#each [false, true] as each (each)}
        <Button
          size="small"
          pressed={overDays === each}
          onclick={() => remember('over-days', (overDays = each))}
        >
          {t(each ? 'pace.days' : 'pace.live')}
        </Button>
      {/each}
    </div>
  </div>
  {#if overDays}<small class="muted">{t('new-game.days')}</small>{/if}
  <div class="games">
    {#each server.games as game (game.id)}
      {const look = $derived(lookOf(game.id))}
      <button
        class="plain"
        style:--accent={look.accent}
        style:--felt={look.felt}
        data-main
        onclick={() => open(game.id)}
      >
        <Icon name={game.icon} size="2rem" />
        <strong class="figure">{game.title}</strong>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.4rem;
  }
  .row {
    justify-content: space-between;
    gap: 0.3rem;
  }
  .games {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    min-height: 4.2rem;
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--felt-grain) var(--felt);
    color: var(--accent);
  }
  button:hover {
    border-color: var(--accent);
  }
  strong {
    min-width: 0;
    color: var(--text);
    font-size: 0.92rem;
    line-height: 1.15;
  }
</style>
