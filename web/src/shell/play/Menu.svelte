<!-- All about the table that is not the game: people, invitation, this device, and the host's powers. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button, Sheet } from '../../ui';
  import { choose, settings } from '../../ui/settings.svelte';
  import { dropToken } from '../device';
  import GameOptions from '../lobby/GameOptions.svelte';
  import Invitation from '../lobby/Invitation.svelte';
  import People from '../lobby/People.svelte';
  import TableOptions from '../lobby/TableOptions.svelte';
  import type { Connection } from '../net/connection.svelte';
  import ConfirmButton from '../parts/ConfirmButton.svelte';
  import NameForm from '../parts/NameForm.svelte';
  import OnDemand from '../parts/OnDemand.svelte';
  import { question } from '../parts/question';
  import Preferences from '../parts/Preferences.svelte';
  import { go } from '../router.svelte';
  import type { Visit } from '../visit.svelte';
  import type { GameInfo } from '../wire.gen';
  import GameChoice from './GameChoice.svelte';

  type Props = {
    visit: Visit;
    holder: Connection;
    game: GameInfo;
    onclose: () => void;
  };

  let { visit, holder, game, onclose }: Props = $props();

  const TABS = ['people', 'table', 'you'] as const;

  const { room, status } = $derived(holder.update!);
  const host = $derived(visit.host);
  let tab = $state<(typeof TABS)[number]>('people');
  let asking = $state<'name' | 'device' | 'game'>();
  const done = () => (asking = undefined);

  async function rename(name: string) {
    if (!(await holder.send({ type: 'rename', name }))) return;
    if (visit.people.length === 1) choose({ name });
    done();
  }

  async function quit(person: Connection, type: 'leave' | 'delete') {
    const { code, people } = visit;
    // The line may close before the answer comes.
    if (!(await person.send({ type })) && !person.ended) return;
    dropToken(code, person.token);
    go(type === 'leave' && people.length > 1 ? `t/${code}` : './', true);
  }
</script>

<Sheet title={t('table-named', { code: room.table })} {onclose}>
  <div class="menu stack">
    <div class="tabs">
      {#each TABS as each (each)}
        <Button pressed={tab === each} onclick={() => (tab = each)}>{t(`menu.${each}`)}</Button>
      {/each}
    </div>
    {#if tab === 'people'}
      {#if holder.me?.member}<Button icon="three-friends" href="g/{room.group}">{t('to-group')}</Button>{/if}
      <People {visit} {holder} {game} />
      {#if !room.locked}<Invitation code={room.table} />{/if}
    {:else if tab === 'table'}
      <TableOptions {room} {host} />
      {#if status !== 'lobby'}<GameOptions {game} {room} />{/if}
      <p class="muted">{t('television-help', { code: room.table })}</p>
      {#if host}
        <div class="row">
          {#if status !== 'lobby'}<Button onclick={() => (asking = 'game')}>{t('another-game')}</Button>{/if}
          <ConfirmButton label={t('delete-table')} onconfirm={() => quit(host, 'delete')} />
        </div>
      {/if}
    {:else}
      <Preferences />
      {#if !settings.muted}
        <OnDemand
          load={() => import('../audio/AudioSettings.svelte')}
          props={{ television: visit.television }}
        />
      {/if}
      <div class="row">
        <Button onclick={() => (asking = 'name')}>{t('rename')}</Button>
        {#if !visit.television}
          <Button onclick={() => (asking = 'device')}>{t('private-link')}</Button>
          <Button onclick={() => (visit.recovering = {})}>{t('was-here')}</Button>
        {/if}
        <ConfirmButton label={t('leave')} onconfirm={() => quit(holder, 'leave')} />
      </div>
    {/if}
  </div>
</Sheet>

{#if asking === 'name'}
  <Sheet title={t('rename')} onclose={done}>
    <NameForm name={holder.me?.name} action={t('save')} onname={rename} />
  </Sheet>
{:else if asking === 'device'}
  <OnDemand
    load={() => import('../recovery/PrivateLink.svelte')}
    props={{ scope: holder.scope, token: holder.token, onclose: done }}
  />
{:else if asking === 'game'}
  <GameChoice
    title={t('another-game')}
    party={room.people.filter(({ seat }) => seat !== null).length}
    confirm={() => status === 'playing' && question('abandon-game')}
    onchoose={(game) => host?.send({ type: 'play_again', game })}
    onclose={done}
  />
{/if}

<style>
  .menu {
    min-height: min(27rem, 60vh);
  }
  .tabs {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
</style>
