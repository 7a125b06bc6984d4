<!-- What the host may change at any time, whatever the game. -->
<script lang="ts">
  import { t } from '../../text';
  import type { Connection } from '../net/connection.svelte';
  import OnDemand from '../parts/OnDemand.svelte';
  import Switch from '../parts/Switch.svelte';
  import { useServer } from '../server.svelte';
  import { lengthText, ownZone, pace } from '../time';
  import type { Room } from '../wire.gen';

  let { room, host }: { room: Room; host?: Connection } = $props();

  const LIVE = [null, 15, 30, 60, 120, 300, 3600];
  const OVER_DAYS = [null, ...[4, 12, 24, 48, 72, 168].map((hours) => hours * 3600)];

  const server = useServer();
  const timers = $derived(room.over_days ? OVER_DAYS : LIVE);
</script>

<label class="setting">
  <span>{t('pace')}<small>{t(room.over_days ? 'pace.days-help' : 'pace.live-help')}</small></span>
  <select
    disabled={!host}
    bind:value={() => room.over_days, (overDays) => host?.send({ type: 'configure', ...pace(overDays) })}
  >
    <option value={false}>{t('pace.live')}</option>
    <option value={true}>{t('pace.days')}</option>
  </select>
</label>
<label class="setting">
  <span>{t('timer')}<small>{t('timer.help')}</small></span>
  <select disabled={!host} bind:value={() => room.timer, (timer) => host?.send({ type: 'configure', timer })}>
    {#each timers.includes(room.timer) ? timers : [...timers, room.timer] as seconds (seconds)}
      <option value={seconds}>{seconds === null ? t('timer.none') : lengthText(seconds)}</option>
    {/each}
  </select>
</label>
{#if room.over_days && room.timer}
  <Switch
    label={t('rest-at-night')}
    help={t('rest-at-night.help', { zone: (room.zone ?? ownZone()).replaceAll('_', ' ') })}
    checked={!!room.zone}
    disabled={!host}
    onchange={(rest) => host?.send({ type: 'configure', zone: rest ? ownZone() : null })}
  />
{/if}
{#if server.game(room.game)?.coach}
  <Switch
    label={t('coach')}
    help={t('coach.help')}
    checked={room.coach}
    disabled={!host}
    onchange={(coach) => host?.send({ type: 'configure', coach })}
  />
{/if}
<Switch
  label={t('lock')}
  help={t('lock.help')}
  checked={room.locked}
  disabled={!host}
  onchange={(locked) => host?.send({ type: 'configure', locked })}
/>
<OnDemand load={() => import('../social/SocialOptions.svelte')} props={{ room, host }} />
