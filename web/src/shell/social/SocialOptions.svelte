<script lang="ts">
  import type { Connection } from '../net/connection.svelte';
  import Switch from '../parts/Switch.svelte';
  import TextSetting from '../parts/TextSetting.svelte';
  import type { Room } from '../wire.gen';
  import CallLink from './CallLink.svelte';
  import { t } from './text';

  let { room, host }: { room: Room; host?: Connection } = $props();
</script>

<Switch
  label={t('reactions')}
  help={t('reactions.help')}
  checked={room.reactions}
  disabled={!host}
  onchange={(reactions) => host?.send({ type: 'configure', reactions })}
/>
{#if host}
  <TextSetting
    label={t('pinned-call')}
    help={t('pinned-call.help')}
    value={room.call ?? ''}
    max={500}
    link
    onsave={(link) => host.send({ type: 'configure', call: link || null })}
  />
{/if}
{#if room.call}<CallLink link={room.call} />{/if}
