<!-- A finished match at a link, which also holds the seat and the move: `t/CODE/replay?seat=1&move=40`. -->
<script lang="ts">
  import { t } from '../../text';
  import { settings } from '../../ui/settings.svelte';
  import { kept } from '../device';
  import { loadGame } from '../games';
  import { fetched } from '../net/fetched.svelte';
  import Backdrop from '../parts/Backdrop.svelte';
  import NoTable from '../parts/NoTable.svelte';
  import { useServer } from '../server.svelte';
  import { loadReplay, Reel } from './replay.svelte';
  import ReplayScreen from './ReplayScreen.svelte';

  let { code }: { code: string } = $props();

  function asked(name: string): number | null {
    const found = location.search.match(`[?&]${name}=(\\d+)`);
    return found && Number(found[1]);
  }

  const server = useServer();
  let seat = $state(asked('seat'));
  let position = asked('move') ?? 0;
  const reel = fetched(async () => {
    const [wanted, token] = [seat, kept(code).tokens[0]];
    return new Reel(await loadReplay(code, wanted, token), wanted, position, token);
  });
  const game = $derived(reel.value?.moment.update.room.game);
  const content = $derived(reel.value?.moment.update.room.content);
  const loaded = fetched(() => (game && content ? loadGame(game, content, settings.language) : undefined));

  $effect(() => {
    document.title = `${t('replay')} · ${server.title(game ?? '')}`;
    if (!reel.value) return;
    position = reel.value.position;
    const query = `?${seat === null ? '' : `seat=${seat}&`}move=${position}`;
    // Safari refuses more than a few changes of address a second.
    const timer = setTimeout(() => history.replaceState(history.state, '', location.pathname + query), 250);
    return () => clearTimeout(timer);
  });
</script>

<Backdrop {game}>
  {#if reel.value && loaded.value}
    {#key reel.value}<ReplayScreen reel={reel.value} loaded={loaded.value} bind:seat />{/key}
  {:else}
    <NoTable error={reel.error ?? loaded.error} {code} />
  {/if}
</Backdrop>
