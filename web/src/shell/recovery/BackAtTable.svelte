<!-- Getting back in at a table, where the device may be a watcher or a "Ben 2" meanwhile. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { settings } from '../../ui/settings.svelte';
  import { addToken, dropToken, keepGroup } from '../device';
  import { api, freshKey } from '../net/api';
  import { go } from '../router.svelte';
  import type { Visit } from '../visit.svelte';
  import type { Recovered, Update } from '../wire.gen';
  import GetBackIn from './GetBackIn.svelte';

  const props: { visit: Visit } = $props();
  const { visit } = untrack(() => props);

  const { code, holder, recovering } = visit;
  const second = holder?.me && { id: holder.me.id, name: holder.me.name, token: holder.token };

  async function enter({ token, group, table }: Recovered) {
    if (group) keepGroup(group, { token });
    else addToken(table!, token);
    if (second) {
      // The group knows nothing of who this device was at the table.
      if (group) await leaveAsSecond(token).catch(() => undefined);
      for (const each of [code, table ?? code]) dropToken(each, second.token);
    }
    go(`t/${table ?? code}`, true);
  }

  async function leaveAsSecond(token: string) {
    const { you } = await api<Update>(`tables/${code}`, { token });
    if (you === second!.id) return;
    await api(`tables/${code}/commands`, { token: second!.token, body: { type: 'leave', key: freshKey() } });
  }
</script>

<GetBackIn
  scope="tables/{code}"
  name={recovering?.name ?? settings.name}
  words={recovering?.words}
  {second}
  onback={enter}
  onclose={() => (visit.recovering = undefined)}
/>
