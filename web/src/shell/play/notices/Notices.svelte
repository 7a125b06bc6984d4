<!-- What the table, rather than the game, wants of this device just now. -->
<script lang="ts">
  import { t } from '../../../text';
  import { Button, useTable } from '../../../ui';
  import { lookOf } from '../../games';
  import type { Connection } from '../../net/connection.svelte';
  import ModelNotice from './ModelNotice.svelte';
  import Notice from '../../parts/Notice.svelte';
  import RecoveryNotices from '../../recovery/RecoveryNotices.svelte';
  import type { Visit } from '../../visit.svelte';
  import type { Update } from '../../wire.gen';
  import SharedDeviceBar from './SharedDeviceBar.svelte';
  import SeatNotices from './SeatNotices.svelte';

  let { visit, connection, update }: { visit: Visit; connection: Connection; update: Update } = $props();

  const table = useTable();
  const { room, status, you } = $derived(update);
  const look = $derived(lookOf(room.game));
  const nameOf = (person: number) => room.people.find(({ id }) => id === person)?.name ?? '';
  const voters = $derived(
    visit.people.filter((person) => room.undo?.waiting.includes(person.update?.you ?? -1)),
  );
  let cutOff = $state(false);

  // Most breaks mend before anyone need know.
  $effect(() => {
    if (connection.online) cutOff = false;
    else {
      const timer = setTimeout(() => (cutOff = true), 700);
      return () => clearTimeout(timer);
    }
  });
</script>

{#if cutOff}<Notice text={t('reconnecting')} />{/if}

{#if room.undo}
  {#if voters.length}
    <Notice text={t('undo-asked', { name: nameOf(room.undo.by) })}>
      <Button size="small" kind="primary" onclick={() => voters[0].send({ type: 'vote', agree: true })}>
        {visit.people.length > 1 ? `${voters[0].me?.name}: ` : ''}{t('allow')}
      </Button>
      <Button size="small" onclick={() => voters[0].send({ type: 'vote', agree: false })}>
        {t('refuse')}
      </Button>
    </Notice>
  {:else}
    <Notice text={t('undo-waits', { names: t.list(room.undo.waiting.map(nameOf)) })}>
      {#if room.undo.by === you}
        <Button size="small" onclick={() => connection.send({ type: 'vote', agree: false })}>
          {t('cancel')}
        </Button>
      {/if}
    </Notice>
  {/if}
{/if}

{#if room.next}
  <Notice text={t('moved-on')}>
    <Button size="small" kind="primary" onclick={() => visit.follow(room.next!)}>{t('to-next-table')}</Button>
  </Notice>
{:else if !cutOff && !room.imported}
  <RecoveryNotices {visit} {connection} />
  <SeatNotices {visit} {connection} {update} />
{/if}

{#if status === 'playing' && visit.shared}<SharedDeviceBar {visit} open={look.secrets === false} />{/if}
{#if status !== 'over' && look.model?.(table.options, table)}<ModelNotice />{/if}
