<!-- Who sits where and who watches, in the lobby and in play. A row opens to what can be done about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';
  import { Button, Glyph, Icon, SeatMark, Sheet } from '../../ui';
  import type { Connection } from '../net/connection.svelte';
  import ConfirmButton from '../parts/ConfirmButton.svelte';
  import NameForm from '../parts/NameForm.svelte';
  import type { Visit } from '../visit.svelte';
  import type { GameInfo } from '../wire.gen';
  import { botName, seatActions, watcherActions, type Action } from './seating';

  let { visit, holder, game }: { visit: Visit; holder: Connection; game: GameInfo } = $props();

  const { room, status, you } = $derived(holder.update!);
  const host = $derived(visit.host);
  const scene = $derived({ holder, host, game });
  const sitting = $derived(room.people.filter(({ seat, waiting }) => seat !== null || waiting).length);
  const teams = $derived(
    [2, 3, 4, 5, 6].filter((n) => n >= game.min_seats && n <= game.max_seats && n * 2 <= sitting + 1),
  );
  let opened = $state<string>();
  let adding = $state(false);

  function tags(people: number[]): string[] {
    const local = visit.people.some(({ update }) => people.includes(update?.you ?? -1));
    const away = holder.here && people.length && !people.some((id) => holder.here?.includes(id));
    const own = people.includes(you ?? -1) ? 'you' : local && 'on-this-device';
    return [own, people.includes(room.host) && 'host', away && 'away'].flatMap((tag) =>
      tag ? [t(tag)] : [],
    );
  }

  function act({ by, order }: Action) {
    opened = undefined;
    by.send(order);
  }
</script>

{#snippet row(id: string, mark: Snippet, name: string, notes: string[], actions: Action[])}
  {#snippet face()}
    {@render mark()}
    <bdi>{name}</bdi>
    <small class="muted">{notes.join(' · ')}</small>
  {/snippet}
  <li>
    {#if actions.length}
      <button
        class="face plain"
        aria-expanded={opened === id}
        onclick={() => (opened = opened === id ? undefined : id)}
      >
        {@render face()}
        <Glyph name={opened === id ? 'up' : 'down'} />
      </button>
    {:else}
      <div class="face">{@render face()}</div>
    {/if}
    {#if opened === id}
      <div class="actions row">
        {#each actions as action, index (index)}
          {#if action.grave}
            <ConfirmButton size="small" label={action.label} onconfirm={() => act(action)} />
          {:else}
            <Button size="small" onclick={() => act(action)}>{action.label}</Button>
          {/if}
        {/each}
      </div>
    {/if}
  </li>
{/snippet}

<ul class="people plain" aria-label={t('people')}>
  {#each room.seats as { name, people, bot }, seat (seat)}
    {#snippet mark()}<SeatMark {seat} {name} size="2rem" />{/snippet}
    {@render row(`seat ${seat}`, mark, name, bot ? [botName(bot)] : tags(people), seatActions(seat, scene))}
  {/each}
  {#each room.people.filter(({ seat }) => seat === null) as person (person.id)}
    {#snippet mark()}<span class="onlooker">
        <Icon name={person.screen ? 'tv' : 'binoculars'} size="1.4rem" />
      </span>{/snippet}
    {const notes = $derived([t(person.waiting ? 'no-seat-yet' : 'watching'), ...tags([person.id])])}
    {@render row(`person ${person.id}`, mark, person.name, notes, watcherActions(person, scene))}
  {/each}
</ul>

<div class="row">
  {#if status === 'lobby' && host && room.seats.length < game.max_seats}
    <Button size="small" icon="vintage-robot" onclick={() => host.send({ type: 'add_bot' })}>
      {t('add-bot')}
    </Button>
  {/if}
  {#if !visit.television && status !== 'over'}
    <Button size="small" icon="smartphone" onclick={() => (adding = true)}>{t('add-person')}</Button>
  {/if}
  {#if status === 'lobby' && host && room.seats.length > 1}
    <Button size="small" icon="card-random" onclick={() => host.send({ type: 'order_seats' })}>
      {t('shuffle')}
    </Button>
    {#each sitting > 3 ? teams : [] as count (count)}
      <Button size="small" onclick={() => host.send({ type: 'form_teams', teams: count })}>
        {t('teams', { count })}
      </Button>
    {/each}
  {/if}
</div>

<Sheet bind:open={adding} title={t('add-person')}>
  <NameForm
    label={t('their-name')}
    action={t('join')}
    onname={(name) => visit.join(name, 'player').then(() => (adding = false))}
  >
    <p class="muted">{t('add-person.help')}</p>
  </NameForm>
</Sheet>

<style>
  li {
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }
  .face {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    min-height: 3rem;
  }
  bdi {
    min-width: 0;
    font: 600 1.08rem var(--font-display);
    overflow-wrap: anywhere;
  }
  small {
    flex: 1 0 auto;
  }
  .onlooker {
    width: 2rem;
    color: var(--muted);
    text-align: center;
  }
  .actions {
    padding-bottom: 0.7rem;
  }
</style>
