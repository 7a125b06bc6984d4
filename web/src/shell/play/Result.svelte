<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../text';
  import { Button, Icon, SeatBadge, sound, useTable } from '../../ui';
  import { lookOf, type LoadedGame } from '../games';
  import GroupButton from '../group/GroupButton.svelte';
  import type { Visit } from '../visit.svelte';
  import type { GameInfo, Room } from '../wire.gen';
  import { exportTable } from '../replay/exporting';
  import GameChoice from './GameChoice.svelte';
  import { resultText } from './log/wording';

  interface Props {
    visit: Visit;
    game: GameInfo;
    room: Room;
    Ending?: LoadedGame['Ending'];
  }

  let { visit, game, room, Ending }: Props = $props();

  const table = useTable();
  const result = $derived(table.result!);
  const scored = $derived(lookOf(game.id).scores ?? !game.cooperative);
  const unranked = $derived(lookOf(game.id).unranked?.(table));
  const won = (seat: number) => result.winners.includes(seat);
  const ranking = $derived(
    [...table.seats.keys()].sort((a, b) => +won(b) - +won(a) || result.scores[b] - result.scores[a]),
  );
  const title = $derived(resultText(result, visit.shared ? null : table.seat, game.cooperative, table.say));
  const best = $derived(Math.max(1, ...result.scores));
  const host = $derived(room.next || room.imported ? undefined : visit.host);
  let choosing = $state(false);
  let heading: HTMLElement;

  onMount(() => {
    heading.focus({ preventScroll: true });
    sound(result.winners.length ? 'win' : 'doom');
  });
</script>

<div class={['result', { beside: Ending && !unranked, unranked }]} data-result>
  <div class={unranked ? 'stack' : 'verdict paper stack'}>
    <span class="emblem" hidden={unranked}>
      <Icon name={result.winners.length ? 'laurels-trophy' : 'tombstone'} size="4.5rem" />
    </span>
    <h2
      class={{ 'sr-only': unranked }}
      bind:this={heading}
      tabindex="-1"
      style:font-size={title.length > 40 ? '1.3rem' : undefined}
    >
      {title}
    </h2>
    {#if !unranked && (scored || (table.seats.length > 1 && (game.cooperative || !Ending)))}
      <ol class="plain">
        {#each ranking as seat (seat)}
          <li style:--share="{scored ? (100 * Math.max(0, result.scores[seat])) / best : 0}%">
            <SeatBadge {seat} bare />
            {#if won(seat)}<Icon name="laurel-crown" label={t('winner')} />{/if}
            {#if scored}<span class="score figure">{result.scores[seat]}</span>{/if}
          </li>
        {/each}
      </ol>
    {/if}
    {#if !table.television}
      <div class="row">
        <Button size="small" glyph="play" href="t/{room.table}/replay">{t('replay')}</Button>
        <Button size="small" glyph="download" onclick={() => exportTable(room.table, visit.holder?.token)}>
          {t('export')}
        </Button>
        <GroupButton {visit} {room} />
      </div>
    {/if}
  </div>
  {#if Ending}
    <div class="stack">
      <svelte:boundary onerror={(error) => reportError(error)}><Ending {table} /></svelte:boundary>
    </div>
  {/if}
</div>

{#if host}
  <div class="dock row">
    <Button onclick={() => (choosing = true)}>{t('another-game')}</Button>
    <Button kind="primary" onclick={() => table.rematch?.()}>{t('rematch')}</Button>
  </div>
{:else if !room.next && !room.imported}
  <p class="next muted">
    {t('host-chooses', { name: room.people.find(({ id }) => id === room.host)?.name })}
  </p>
{/if}

{#if choosing}
  <GameChoice
    title={t('another-game')}
    party={room.people.filter(({ seat }) => seat !== null).length}
    onchoose={(game) => host?.send({ type: 'play_again', game })}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 30rem);
    align-items: start;
    justify-content: center;
    gap: 1rem;
    margin-block: auto;
  }
  .verdict {
    padding: 1.25rem;
    animation: deal 500ms var(--ease);
    outline: 1px solid var(--line-strong);
    outline-offset: -0.45rem;
    text-align: center;
  }
  .unranked > :first-child {
    order: 1;
  }
  .emblem {
    color: var(--blood);
  }
  h2 {
    font-size: 1.75rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.45rem 0.6rem;
    background: linear-gradient(90deg, var(--blood) var(--share), var(--line) 0) bottom / 100% 2px no-repeat;
    font-size: 1.08rem;
  }
  .score {
    margin-inline-start: auto;
    font-size: 1.25rem;
  }
  .row,
  .next,
  .dock {
    justify-content: center;
    margin-top: 0;
    text-align: center;
  }
  .dock > :global(.button) {
    flex: 1 1 auto;
    max-width: 16rem;
  }
  @container board (min-width: 44rem) {
    .beside {
      grid-template-columns: minmax(0, 21rem) minmax(0, 1fr);
    }
  }
  @keyframes deal {
    from {
      opacity: 0;
      rotate: -3deg;
      translate: 0 2rem;
    }
  }
</style>
