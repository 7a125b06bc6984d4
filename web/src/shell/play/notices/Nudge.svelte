<!-- Reminds the people whom play waits for, on their phones and in the group's channel. -->
<script lang="ts">
  import { t } from '../../../text';
  import { Button } from '../../../ui';
  import type { Connection } from '../../net/connection.svelte';

  let { connection, seats }: { connection: Connection; seats: number[] } = $props();

  /** As the server limits it. */
  const EVERY = 3_600_000;

  const recent = $derived(
    connection.moment!.log.filter(({ key, at }) => key === 'table-nudged' && connection.now() - at < EVERY),
  );
  const due = $derived(seats.filter((seat) => !recent.some(({ args }) => args.seat === seat)));
</script>

<Button
  size="small"
  icon="ringing-bell"
  disabled={!due.length}
  onclick={() => Promise.all(due.map((seat) => connection.send({ type: 'nudge', seat })))}
>
  {t(due.length ? 'nudge' : 'nudge.done')}
</Button>
