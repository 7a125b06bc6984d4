<!-- Says in the tab's title, with a sound and in a notification that play waits for this device. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../text';
  import { alertPlayer, clearAlert } from '../../attention';
  import { useServer } from '../../server.svelte';
  import type { Visit } from '../../visit.svelte';

  let { visit }: { visit: Visit } = $props();

  /** After a shorter wait than this, the player is still looking. */
  const ATTENTION_SPAN = 3000;

  const server = useServer();
  const title = $derived(server.title(visit.holder?.update?.room.game ?? ''));
  const due = $derived(visit.people.some(({ update }) => update?.prompt?.required));
  let idleSince: number | undefined;

  $effect(() => {
    document.title = `${due ? `● ${t('your-move')} · ` : ''}${title} · ${visit.code}`;
  });

  $effect(() => {
    if (!due) idleSince = Date.now();
    else if (idleSince && (document.hidden || Date.now() - idleSince > ATTENTION_SPAN))
      untrack(() => alertPlayer(t('your-move'), title, visit.code));
  });

  const clear = () => clearAlert(visit.code).catch(() => undefined);
  clear();
</script>

<svelte:document onvisibilitychange={clear} />
