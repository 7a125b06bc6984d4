<!-- Which cards each deck plays with. Everyone sees that; the host changes it. -->
<script lang="ts">
  import { Button, useTable } from '../../ui';
  import { plainWords } from '../../ui/naming';
  import type { Connection } from '../net/connection.svelte';
  import type { GameInfo, Room } from '../wire.gen';
  import DeckSheet from './DeckSheet.svelte';
  import { pasted } from './files';
  import { t } from './text';

  let { game, room, host }: { game: GameInfo; room: Room; host?: Connection } = $props();

  const table = useTable();
  const nameOf = (deck: string) =>
    table.say.has(`deck-${deck}`) ? table.say(`deck-${deck}`) : plainWords(deck);
  let open = $state.raw<{ deck: string; files: File[] }>();

  /** A drop anywhere in the lobby is for the deck that it lands on, or that it is named after. */
  function receive(event: Event, files: File[]) {
    if (!host || open || !files.length) return;
    event.preventDefault();
    const names = files.map(({ name }) => name.toLowerCase()).join();
    const deck =
      (event.target as Element).closest?.<HTMLElement>('[data-deck]')?.dataset.deck ??
      game.decks.find((each) => names.includes(each) || names.includes(nameOf(each).toLowerCase())) ??
      game.decks[0];
    open = { deck, files };
  }

  function paste(event: ClipboardEvent) {
    if (!(event.target as Element).closest?.('input, textarea, dialog'))
      receive(event, pasted(event.clipboardData));
  }
</script>

<svelte:window
  ondragover={(event) => host && event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondrop={(event) => receive(event, [...(event.dataTransfer?.files ?? [])])}
  onpaste={paste}
/>

<section class="panel stack" aria-labelledby="decks">
  <h2 id="decks">{t('pack-cards')}</h2>
  {#each game.decks as deck (deck)}
    {const pack = $derived(room.packs[deck])}
    <div class="setting" data-deck={deck}>
      <span>
        {nameOf(deck)}
        <small>{pack ? t(pack.mixed ? 'pack-mixed' : 'pack-alone', { ...pack }) : t('pack-ours')}</small>
      </span>
      {#if host}
        <Button
          size="small"
          aria-label="{t('pack-change')}: {nameOf(deck)}"
          onclick={() => (open = { deck, files: [] })}
        >
          {t('pack-change')}
        </Button>
      {/if}
    </div>
  {/each}
</section>

{#if open && host}
  <DeckSheet
    {room}
    decks={game.decks.map((deck) => [deck, nameOf(deck)])}
    first={open}
    token={host.token}
    onclose={() => (open = undefined)}
  />
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }
  span {
    min-width: 0;
  }
</style>
