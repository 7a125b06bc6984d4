<script lang="ts">
  import { t, withWords } from '../../text';
  import { Button, useTable } from '../../ui';
  import { explain } from '../net/api';
  import type { Connection } from '../net/connection.svelte';
  import Cover from '../parts/Cover.svelte';
  import Guidance from '../parts/Guidance.svelte';
  import Manual from '../rules/Manual.svelte';
  import { question } from '../parts/question';
  import GameChoice from '../play/GameChoice.svelte';
  import type { Visit } from '../visit.svelte';
  import LanguageChoice from '../parts/LanguageChoice.svelte';
  import OnDemand from '../parts/OnDemand.svelte';
  import type { GameInfo } from '../wire.gen';
  import GameOptions from './GameOptions.svelte';
  import Invitation from './Invitation.svelte';
  import People from './People.svelte';
  import TableOptions from './TableOptions.svelte';

  let { visit, holder, game }: { visit: Visit; holder: Connection; game: GameInfo } = $props();

  const table = useTable();
  const { room } = $derived(holder.update!);
  const host = $derived(visit.host);
  const missing = $derived(game.min_seats - room.seats.length);
  const hostName = $derived(room.people.find(({ id }) => id === room.host)?.name);
  let choosing = $state(false);
  let starting = $state(false);

  // Nobody wants to get up to a television, so the first player to arrive takes over from it as host.
  let empty = false;
  $effect(() => {
    const first = room.people.find(({ seat }) => seat !== null);
    if (empty && first && visit.television) host?.send({ type: 'pass_host', person: first.id });
    empty = !first;
  });

  async function start() {
    starting = true;
    await host?.send({ type: 'start' });
    starting = false;
  }
</script>

<div class={['lobby', { television: visit.television }]}>
  <div class="stack">
    <Invitation
      code={room.table}
      lonely={room.people.length <= visit.people.length}
      poster={visit.television}
    />
    <section class="panel stack" aria-labelledby="players">
      <h2 id="players">
        {t('players')}
        <small class="muted">{t('seats-taken', { count: room.seats.length, max: game.max_seats })}</small>
      </h2>
      <People {visit} {holder} {game} />
    </section>
    {#if host && game.lesson}
      <Button icon="compass" onclick={() => host.send({ type: 'teach', scene: 0, anew: true })}>
        {t('teach-table')}
      </Button>
    {/if}
  </div>
  <div class={['stack', { guest: !host }]}>
    {#if host || !visit.television}
      <section class="panel stack" aria-labelledby="options">
        <div class="setting">
          <h2 id="options">{t('options')}</h2>
          {#if host}<Button size="small" onclick={() => (choosing = true)}>{t('change-game')}</Button>{/if}
        </div>
        {#each room.notes as note, index (index)}<p class="note">{table.say(note.key, note.args)}</p>{/each}
        <GameOptions {game} {room} {host} />
        {#if host && Object.keys(game.options).length}<OnDemand
            load={() => import('../houseRules/Presets.svelte')}
            props={{ game, room, host }}
          />{/if}
        <LanguageChoice
          label={t('table-speaks')}
          help={t('table-speaks.help')}
          language={room.language ?? 'en'}
          disabled={!host}
          onchange={(language) => host?.send({ type: 'configure', language })}
        />
        <TableOptions {room} {host} />
      </section>
      {#if game.decks.length}
        {#await withWords(import('../packs/Decks.svelte')) then { default: Decks }}
          <Decks {game} {room} {host} />
        {:catch}
          <p role="alert">{explain({ code: 'offline' })}</p>
        {/await}
      {/if}
    {/if}
    <section class="howto paper" aria-labelledby="howto">
      <div class="lid"><Cover {game} /></div>
      <div class="stack">
        <h2 id="howto">{t('howto')}</h2>
        <Guidance {game} />
        <Manual game={game.id} page="howto" />
      </div>
    </section>
  </div>
</div>

<div class="dock row">
  <p role="status">
    {#if missing > 0}{t('need-more', { count: missing })}
    {:else if room.obstacle}{explain(room.obstacle)}
    {:else}{t(host ? 'ready' : 'host-will-start', { name: hostName })}{/if}
  </p>
  {#if host}
    {#if missing > 0}<Button onclick={() => host.send({ type: 'add_bot' })}>{t('fill-with-bot')}</Button>{/if}
    <Button kind="primary" size="large" disabled={!!room.obstacle || starting} onclick={start}>
      {t('start')}
    </Button>
  {/if}
</div>

{#if choosing}
  <GameChoice
    title={t('change-game')}
    party={room.people.filter(({ seat }) => seat !== null).length}
    confirm={(other) => other !== game.id && Object.keys(room.packs).length > 0 && question('drop-decks')}
    onchoose={(game) => host?.send({ type: 'configure', game })}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: 100%;
    align-items: start;
    gap: 0.75rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  h2 small {
    margin-inline-start: 0.4rem;
    font: max(0.9rem, var(--least)) var(--font);
  }
  /* A guest has nothing to set, and time to read. */
  .guest .howto {
    order: -1;
  }
  .television .lid {
    display: none;
  }
  .note {
    padding-inline-start: 0.6rem;
    border-inline-start: 3px solid var(--accent);
  }
  .howto {
    overflow: hidden;
  }
  .lid {
    height: 8rem;
  }
  .howto .stack {
    padding: 1rem;
  }
  .dock p {
    flex: 1 1 6rem;
    line-height: 1.15;
  }
  @container board (min-width: 44rem) {
    .lobby {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .television :global(.people) {
      columns: 2;
    }
  }
</style>
