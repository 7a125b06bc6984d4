<!-- What a table has to say about who is who. Each part is downloaded only when it has something to show. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button } from '../../ui';
  import type { Connection } from '../net/connection.svelte';
  import Notice from '../parts/Notice.svelte';
  import OnDemand from '../parts/OnDemand.svelte';
  import type { Visit } from '../visit.svelte';
  import { stopReminding, wasReminded } from './scope';

  let { visit, connection }: { visit: Visit; connection: Connection } = $props();

  const CLAIM_NEWS = ['table-asks-in', 'table-let-in', 'table-let-in-by-owner'];

  const { room, status, seat } = $derived(connection.update!);
  const me = $derived(connection.me);
  const news = $derived(connection.moment!.log.findLast(({ key }) => CLAIM_NEWS.includes(key))?.n ?? 0);
  const absent = $derived(
    room.people.filter(
      ({ id, screen }) => id !== me?.id && !screen && connection.here?.includes(id) === false,
    ),
  );
  /** The "Ben" beside whom this device has become "Ben 2". */
  const namesake = $derived(absent.find(({ name }) => name === me?.name.replace(/ \d+$/, '')));
  const mayBeAbsentee = $derived(
    status === 'playing' &&
      seat === null &&
      me?.former === null &&
      !me.member &&
      absent.some((other) => other.seat !== null),
  );
  const question = $derived(`namesake ${connection.token.slice(0, 8)}`);
  let denied = $derived(wasReminded(question));

  function deny() {
    stopReminding(question);
    denied = true;
  }
</script>

{#if room.claims.length || (news && me?.member)}
  <OnDemand load={() => import('./TableClaims.svelte')} props={{ connection, news }} />
{/if}

{#if (namesake || mayBeAbsentee) && !denied && !visit.television}
  <Notice text={namesake ? t('namesake', { name: namesake.name }) : t('namesake.anyone')}>
    <Button size="small" kind="primary" onclick={() => (visit.recovering = { name: namesake?.name ?? '' })}>
      {t(namesake ? 'thats-me' : 'yes')}
    </Button>
    <Button size="small" onclick={deny}>{t('no')}</Button>
  </Notice>
{:else if room.over_days && seat !== null && status !== 'over'}
  <OnDemand
    load={() => import('./Reminder.svelte')}
    props={{ scope: connection.scope, token: connection.token }}
  />
{/if}
