<!-- Seats that want a person, and people who want a seat. Only a seat that owes a move is ever flagged. -->
<script lang="ts">
  import { t } from '../../../text';
  import { Button, useTable } from '../../../ui';
  import type { Connection } from '../../net/connection.svelte';
  import Notice from '../../parts/Notice.svelte';
  import type { Visit } from '../../visit.svelte';
  import type { Update } from '../../wire.gen';
  import Nudge from './Nudge.svelte';

  let { visit, connection, update }: { visit: Visit; connection: Connection; update: Update } = $props();

  /** A reload or a tunnel is no absence. */
  const GRACE = 1000;
  /** Over days everyone is away, so nobody is replaced until play has stood still for this long. */
  const PATIENCE = 2 * 86_400_000;

  const table = useTable();
  const { room, status } = $derived(update);
  const me = $derived(room.people.find(({ id }) => id === update.you));
  const host = $derived(visit.host);
  const playing = $derived(status === 'playing');
  const askers = $derived(room.people.filter(({ asking }) => asking !== null));
  let wantsSeat = $state(true);

  const gone = $derived(
    room.people
      .filter(({ id }) => connection.here?.includes(id) === false)
      .map(({ id }) => id)
      .join(),
  );
  let longGone = $state.raw<string[]>([]);
  $effect(() => {
    const ids = gone.split(',');
    const timer = setTimeout(() => (longGone = ids), GRACE);
    return () => clearTimeout(timer);
  });
  const absent = (id: number) => longGone.includes(String(id)) && !connection.here?.includes(id);
  const stalled = $derived(
    room.seats.flatMap(({ people }, seat) =>
      table.seats[seat].awaited && people.length && people.every(absent) ? [seat] : [],
    ),
  );
  const lastMove = $derived(connection.moment!.log.findLast(({ kind }) => kind === 'game'));
  const patient = $derived(room.over_days && connection.now() - (lastMove?.at ?? 0) < PATIENCE);
  const hostless = $derived(
    absent(room.host) && !(patient && playing) && (!playing || stalled.length > 0 || askers.length > 0),
  );
</script>

{#if hostless && me && (me.seat ?? me.former) !== null}
  <Notice text={t('host-away')}>
    <Button size="small" kind="primary" onclick={() => connection.send({ type: 'take_host' })}>
      {t('take-host')}
    </Button>
  </Notice>
{/if}

{#if playing}
  {#if stalled.length && !(patient && update.prompt?.required)}
    {const count = $derived(stalled.length)}
    <Notice text={t('seat-away', { count, name: room.seats[stalled[0]].name })}>
      {#if update.seat !== null && (room.over_days || room.group)}<Nudge {connection} seats={stalled} />{/if}
      {#if host && !patient}
        <Button size="small" onclick={() => stalled.forEach((seat) => host.send({ type: 'set_bot', seat }))}>
          {t(count > 1 ? 'hand-to-bots' : 'hand-to-bot')}
        </Button>
      {/if}
    </Notice>
  {/if}
{/if}

{#if status !== 'over'}
  {#each host ? askers : [] as { id: person, name, asking } (person)}
    {const seat = $derived(asking!)}
    <Notice text={t(playing ? 'asks-for-seat' : 'asks-for-team', { name, holder: room.seats[seat].name })}>
      {#if playing}
        <Button size="small" kind="primary" onclick={() => host?.send({ type: 'give_seat', seat, person })}>
          {t('hand-over')}
        </Button>
      {/if}
      {#if !playing || !room.seats[seat].bot}
        <Button size="small" onclick={() => host?.send({ type: 'give_seat', seat, person, share: true })}>
          {t(playing ? 'let-share' : 'allow')}
        </Button>
      {/if}
      <Button size="small" onclick={() => host?.send({ type: 'deny_seat', person })}>{t('refuse')}</Button>
    </Notice>
  {/each}

  {#if me && me.seat === null && !me.screen}
    {#if playing && me.former !== null}
      <Notice text={t('stood-in')}>
        <Button size="small" kind="primary" onclick={() => connection.send({ type: 'take_back' })}>
          {t('take-back')}
        </Button>
      </Notice>
    {:else if me.asking !== null}
      <Notice text={t('asked-for-seat')}>
        <Button size="small" onclick={() => connection.send({ type: 'ask_seat', seat: null })}>
          {t('cancel')}
        </Button>
      </Notice>
    {:else if playing ? wantsSeat : me.waiting}
      {const request = $derived(t(playing ? 'ask-for-a-seat' : 'ask-for-a-team'))}
      <Notice text={t(playing ? 'you-watch' : 'no-seat-free')}>
        <select
          aria-label={request}
          onchange={({ currentTarget }) =>
            connection.send({ type: 'ask_seat', seat: Number(currentTarget.value) })}
        >
          <option selected disabled>{request}</option>
          {#each room.seats as { name }, seat (seat)}<option value={seat}>{name}</option>{/each}
        </select>
        {#if playing}<Button
            size="small"
            kind="quiet"
            glyph="close"
            label={t('dismiss')}
            onclick={() => (wantsSeat = false)}
          />{:else}<Button size="small" onclick={() => connection.send({ type: 'stand' })}>
            {t('just-watch')}
          </Button>{/if}
      </Notice>
    {/if}
  {/if}
{/if}

<style>
  select {
    max-width: 12rem;
    min-height: 2.25rem;
    padding-block: 0;
  }
</style>
