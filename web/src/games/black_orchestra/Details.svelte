<!-- Whatever the reader has opened for a closer look. -->
<script lang="ts">
  import { Sheet } from '../../ui';
  import Discards from './decks/Discards.svelte';
  import EventCard from './decks/EventCard.svelte';
  import Stage from './decks/Stage.svelte';
  import Tracks from './decks/Tracks.svelte';
  import { useBoard, type Detail } from './context.svelte';
  import Places from './map/Places.svelte';
  import ConspiratorDetails from './team/ConspiratorDetails.svelte';
  import HeldCard from './team/HeldCard.svelte';
  import NameTag from './NameTag.svelte';

  let { detail }: { detail: Detail } = $props();

  const board = useBoard();
  const { say, reference } = $derived(board.table);
  const title = $derived.by(() => {
    if (detail.of === 'conspirator') return reference.conspirators[detail.id].full_name;
    return 'id' in detail ? board.name(detail.id) : say(`ui-title-${detail.of}`);
  });
</script>

<Sheet {title} wide={detail.of === 'stage'} onclose={() => (board.detail = null)}>
  {#if detail.of === 'card'}
    <HeldCard id={detail.id} who={detail.who} />
  {:else if detail.of === 'conspirator'}
    <ConspiratorDetails id={detail.id} />
  {:else if detail.of === 'event'}
    <EventCard id={detail.id} />
  {:else if detail.of === 'stage'}
    <Stage stage={detail.stage} />
  {:else if detail.of === 'item'}
    {const item = $derived(detail.id)}
    <div class="stack">
      <p>{say('ui-item-help')}</p>
      {#each Object.values(reference.spaces).filter(({ space }) => space.delivery?.item === item) as { space, rule } (space.id)}
        <p class="panel"><NameTag id={space.id} full /><br />{board.rule(rule)}</p>
      {/each}
    </div>
  {:else if detail.of === 'places'}
    <Places />
  {:else if detail.of === 'discards'}
    <Discards />
  {:else}
    <Tracks />
  {/if}
</Sheet>
