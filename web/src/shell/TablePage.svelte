<!-- All that a table's address can show: the join form, the lobby, the handover screen or the match. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../text';
  import { settings } from '../ui/settings.svelte';
  import { stayAwake } from './attention';
  import { addMemory, kept } from './device';
  import { lookOf, loadGame } from './games';
  import JoinForm from './lobby/JoinForm.svelte';
  import { fetched } from './net/fetched.svelte';
  import Backdrop from './parts/Backdrop.svelte';
  import NoTable from './parts/NoTable.svelte';
  import HandoverScreen from './play/HandoverScreen.svelte';
  import TableScreen from './play/TableScreen.svelte';
  import TurnAlert from './play/TurnAlert.svelte';
  import { complain } from './toast.svelte';
  import { Visit } from './visit.svelte';

  let { code, television }: { code: string; television: boolean } = $props();

  const visit = untrack(() => new Visit(code, television));
  onDestroy(() => visit.close());

  const update = $derived(visit.holder?.update);
  const game = $derived(update?.room.game);
  const content = $derived(update?.room.content);
  const next = $derived(update?.room.next);
  const playing = $derived(update?.status === 'playing');
  const loaded = fetched(() => (game && content ? loadGame(game, content, settings.language) : undefined));
  const ready = $derived(update && loaded.value?.game === game);

  let arriving = $state(false);
  let refusal = $state.raw<unknown>();

  function arrive() {
    const secret = location.hash.match(/^#seat=(.+)/)?.[1];
    if (secret) history.replaceState(null, '', location.pathname);
    else if (!television || visit.holder) return;
    arriving = true;
    const admitted = secret
      ? visit.claim(secret).catch(() => complain({ code: 'bad_link' }))
      : visit.join(t('television'), 'screen').catch((error) => (refusal = error));
    admitted.finally(() => (arriving = false));
  }
  arrive();

  $effect(() => visit.forgetEnded());
  $effect(() => (playing || television ? stayAwake() : undefined));
  $effect(() => {
    if (update?.memory) addMemory(update.room.game, update.memory);
  });

  // Someone who comes back to an old table on purpose is left to look at it.
  let present = false;
  $effect(() => {
    if (next === null) present = true;
    else if (next && (present || television || !kept(next).at)) untrack(() => visit.follow(next));
  });
</script>

<Backdrop {game}>
  {#if refusal ?? (visit.ended?.code !== 'bad_token' && visit.ended)}
    <NoTable error={refusal ?? visit.ended} {code} />
  {:else if !visit.holder && !arriving}
    <JoinForm {visit} />
  {:else if loaded.error && (!ready || loaded.value?.content !== content)}
    <NoTable error={loaded.error} {code} />
  {:else if !ready || !visit.holder || !loaded.value}
    <NoTable {code} />
  {:else}
    <TurnAlert {visit} />
    {#if playing && visit.shared && visit.awaitingHandover && lookOf(loaded.value.game).secrets !== false}
      <HandoverScreen {visit} />
    {:else}
      {#key visit.holder}<TableScreen {visit} connection={visit.holder} loaded={loaded.value} />{/key}
    {/if}
  {/if}
</Backdrop>
