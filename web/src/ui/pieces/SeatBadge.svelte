<!-- A seat's mark and name, and whether it is yours, a bot, away or awaited. -->
<script lang="ts">
  import { t } from '../../text';
  import Icon from './Icon.svelte';
  import SeatMark from './SeatMark.svelte';
  import { useTable } from '../table';

  /** `bare` leaves out all but the mark and the name. */
  let { seat, bare = false }: { seat: number; bare?: boolean } = $props();

  const table = useTable();
  const name = $derived(table.say.seat(seat));
  const holder = $derived(bare ? undefined : table.seats[seat]);
</script>

<span class="badge" data-seat={seat}>
  <span class="who" title={name}><SeatMark {seat} /><bdi>{name}</bdi></span>
  {#if holder && seat === table.seat}<small>{t('you')}</small>{/if}
  {#if holder?.bot}<Icon name="vintage-robot" size="0.95em" label={t('bot')} />{/if}
  {#if holder?.away}<small>{t('away')}</small>{/if}
  {#if holder?.awaited}<Icon name="sands-of-time" size="0.9em" label={t('awaited')} />{/if}
</span>

<style>
  .badge {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3em;
    min-width: 0;
    max-width: 100%;
    color: var(--muted);
    vertical-align: middle;
  }
  /* The notes wrap before the name is cut to less than a few letters. */
  .who {
    display: flex;
    flex: 1 1 5.5em;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    max-width: max-content;
  }
  bdi {
    overflow: hidden;
    color: var(--text);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    flex: none;
    font-size: max(0.78em, var(--least));
  }
</style>
