<!-- At the end of a game: one tap keeps its players as a group, and then leads there. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button } from '../../ui';
  import { keepGroup } from '../device';
  import { api } from '../net/api';
  import { complain, tell } from '../toast.svelte';
  import type { Visit } from '../visit.svelte';
  import type { Membership, Room } from '../wire.gen';
  import { LONGEST_GROUP_NAME } from './membership';

  let { visit, room }: { visit: Visit; room: Room } = $props();

  const players = $derived(room.people.filter(({ seat, former }) => (seat ?? former) !== null));

  async function keepTogether() {
    const names = [...t.list(players.map(({ name }) => name))];
    const name = (
      names.length > LONGEST_GROUP_NAME ? [...names.slice(0, LONGEST_GROUP_NAME - 1), '…'] : names
    ).join('');
    const asked = { token: visit.host?.token, body: { group_name: name } };
    const { group, token } = await api<Membership>(`tables/${room.table}/group`, asked);
    keepGroup(group, { token, name });
    tell(t('keep-group.done'));
  }
</script>

{#if room.group}
  {#if visit.holder?.me?.member}
    <Button size="small" icon="three-friends" href="g/{room.group}">{t('to-group')}</Button>
  {/if}
{:else if visit.host && players.length > 1 && !room.imported && !room.next}
  <Button size="small" icon="three-friends" onclick={() => keepTogether().catch(complain)}>
    {t('keep-group')}
  </Button>
{/if}
