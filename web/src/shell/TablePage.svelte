<!-- All that a table's address can show: the join form, the lobby, the handover screen or the match. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../text';
  import { imposeLanguage, settings } from '../ui/settings.svelte';
  import { recall, remember } from '../ui/storage';
  import { keepAlerted } from './attention';
  import { stayAwake } from './awake';
  import { addMemory, dropToken, keepGroup, kept, keptGroups } from './device';
  import { lookOf, loadGame } from './games';
  import { shareMemory } from './group/membership';
  import JoinForm from './lobby/JoinForm.svelte';
  import { fetched } from './net/fetched.svelte';
  import Backdrop from './parts/Backdrop.svelte';
  import NoTable from './parts/NoTable.svelte';
  import OnDemand from './parts/OnDemand.svelte';
  import HandoverScreen from './play/HandoverScreen.svelte';
  import TableScreen from './play/TableScreen.svelte';
  import TurnAlert from './play/notices/TurnAlert.svelte';
  import { openClaim } from './recovery/scope';
  import { go, takeSecret } from './router.svelte';
  import { useServer } from './server.svelte';
  import { complain } from './toast.svelte';
  import { Visit } from './visit.svelte';

  let { code, television }: { code: string; television: boolean } = $props();

  const server = useServer();
  const visit = untrack(() => new Visit(code, television));
  onDestroy(() => visit.close());

  const update = $derived(visit.holder?.update);
  const game = $derived(update?.room.game);
  const content = $derived(update?.room.content);
  const next = $derived(update?.room.next);
  const playing = $derived(update?.status === 'playing');
  const loaded = fetched(() =>
    game && content ? loadGame(game, content, settings.language, television) : undefined,
  );
  const ready = $derived(update && loaded.value?.game === game);

  const teaching = $derived(update?.room.teaching);
  /** The showing of the lesson that this tab has left. */
  let taught = $state(recall('taught', 0, 'sessionStorage'));
  const leaveLesson = () => remember('taught', (taught = teaching?.began ?? 0), 'sessionStorage');

  let arriving = $state(false);
  let refusal = $state.raw<unknown>();

  function arrive() {
    const words = takeSecret('words');
    if (!television && (words || openClaim(`tables/${code}`))) visit.recovering = { words };
    if (visit.holder) return;
    arriving = true;
    const admitted = television
      ? visit.join(t('television'), 'screen').catch((error) => (refusal = error))
      : visit.recognise().catch(complain);
    admitted.finally(() => (arriving = false));
  }
  arrive();

  // A "Ben 2" loses his place at the moment when he is let in as Ben.
  $effect(() => {
    if (visit.ended && openClaim(`tables/${code}`)) untrack(() => (visit.recovering ??= {}));
  });

  // A member who has left the table on another device still holds a good token, but is nobody here.
  $effect(() => {
    if (update?.you !== null || !update.room.group || !visit.holder) return;
    dropToken(code, visit.holder.token);
    untrack(() => go(`t/${code}`, true));
  });

  // A member's token holds in the group too. On a shared device, the group's page is the first member's.
  const member = $derived(visit.people.find(({ me }) => me?.member));
  const group = $derived(member?.update?.room.group);
  $effect(() => {
    if (!group || !member) return;
    if (!keptGroups()[group]) keepGroup(group, { token: member.token });
    shareMemory(group, member.token, server.games);
  });

  const person = $derived(television || !update || update.room.imported ? undefined : visit.holder);
  const scope = $derived(person?.scope);
  $effect(() => {
    if (person && scope) keepAlerted(scope, person.token);
  });

  const spoken = $derived(television && update?.room.language);
  $effect(() => {
    if (!spoken) return;
    imposeLanguage(spoken);
    return imposeLanguage;
  });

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
    {:else if teaching && teaching.began !== taught}
      <OnDemand
        load={() => import('./lessons/Tour.svelte')}
        props={{ visit, connection: visit.holder, teaching, onleave: leaveLesson }}
      />
    {:else}
      {#key visit.holder}<TableScreen {visit} connection={visit.holder} loaded={loaded.value} />{/key}
    {/if}
  {/if}
  {#if visit.recovering && !arriving && (!visit.holder || update)}
    <OnDemand load={() => import('./recovery/BackAtTable.svelte')} props={{ visit }} />
  {/if}
</Backdrop>
