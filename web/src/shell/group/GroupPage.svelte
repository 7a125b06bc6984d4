<!-- All that a group's address can show: its page to a member, and the ways in to anyone else. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { settings } from '../../ui/settings.svelte';
  import { keepGroup, keptGroups } from '../device';
  import Backdrop from '../parts/Backdrop.svelte';
  import GetBackIn from '../recovery/GetBackIn.svelte';
  import { openClaim } from '../recovery/scope';
  import { go, takeSecret } from '../router.svelte';
  import JoinGroup from './JoinGroup.svelte';
  import MemberPage from './MemberPage.svelte';

  const props: { code: string } = $props();
  const { code } = untrack(() => props);

  const scope = `groups/${code}`;
  const known = keptGroups()[code];
  const words = takeSecret('words');
  // It stays in the address until it is used, so that a reload does not lose it.
  const invitation = location.hash.match(/^#join=([\w-]+)/)?.[1];
  let recovering = $state.raw<{ name?: string; words?: string } | undefined>(
    words || openClaim(scope) ? { words } : undefined,
  );
  let refusal = $state.raw<unknown>();

  function enter({ token }: { token: string }) {
    keepGroup(code, { token });
    go(`g/${code}`, true);
  }
</script>

<Backdrop>
  {#if known && !refusal}
    <MemberPage {code} token={known.token} onrefused={(error) => (refusal = error)} />
  {:else}
    <JoinGroup {code} {invitation} {refusal} onjoined={enter} onreturn={(name) => (recovering = { name })} />
  {/if}
  {#if recovering}
    <GetBackIn
      {scope}
      name={recovering.name ?? settings.name}
      words={recovering.words}
      second={known && !refusal ? { name: settings.name, token: known.token } : undefined}
      onback={enter}
      onclose={() => (recovering = undefined)}
    />
  {/if}
</Backdrop>
