<!-- A view with pieces in it, laid out as a table: seats at the top, and the reader's hand under their thumb. -->
<script lang="ts">
  import { OfferControl, Offers, SeatBadge, useTable } from '../../../ui';
  import { askText } from '../log/wording';
  import PieceOffer from './PieceOffer.svelte';
  import { isPiece, piecesIn } from './pieces';
  import { gridVerbs, labelOf, shownEntries, simple } from './plain';
  import PlainValue from './PlainValue.svelte';
  import { useSelection } from './selection.svelte';
  import { t } from './text';

  const table = useTable<Record<string, unknown>>();
  const selection = useSelection();

  const isHand = (value: unknown) => isPiece(value) && value.piece === 'hand' && !value.hidden;
  const bySeat = $derived.by(() => {
    const { seats } = table.view;
    return Array.isArray(seats) && seats.length === table.seats.length ? seats : undefined;
  });
  const entries = $derived(shownEntries(table.view).filter(([key]) => key !== 'seats' || !bySeat));
  const hands = $derived(entries.filter(([, value]) => isHand(value)));
  const facts = $derived(entries.filter(([, value]) => simple(value)));
  const things = $derived(entries.filter(([, value]) => !simple(value) && !isHand(value)));
  const untapped = $derived(
    (table.prompt?.offers ?? []).filter(
      (offer) =>
        !selection.offers.some((each) => each.offer === offer) && !gridVerbs(table).includes(offer.verb),
    ),
  );
  const hint = $derived(
    !selection.ids.length && selection.offers.some(({ field }) => field.kind === 'one_of'),
  );
  const cardsLit = $derived(
    piecesIn(table.view).some((each) => each.piece === 'card' && selection.canTap(each)),
  );
</script>

{#snippet entry(key: string, value: unknown)}
  <div data-view={key}>
    <dt class="eyebrow">{labelOf(table.say, key)}</dt>
    <dd class="plain"><PlainValue {value} name={key} depth={1} /></dd>
  </div>
{/snippet}

<div class={['table', { seated: hands.length }]} data-plain-board>
  <ul class={['seats plain', { four: table.seats.length === 4 }]}>
    {#each table.seats as { awaited }, seat (seat)}
      <li class={['panel', { awaited }]}>
        <SeatBadge {seat} />
        {#if bySeat}<PlainValue value={bySeat[seat]} name="seats" depth={2} />{/if}
      </li>
    {/each}
  </ul>
  <div class="middle">
    {#if facts.length}
      <dl class="facts plain">
        {#each facts as [key, value] (key)}{@render entry(key, value)}{/each}
      </dl>
    {/if}
    <dl class="things plain">
      {#each things as [key, value] (key)}{@render entry(key, value)}{/each}
    </dl>
  </div>
  {#if table.seat !== null || hands.length}
    <div class="near">
      <div class="moves row">
        {#if table.prompt && !table.prompt.required}<p>{askText(table.prompt, table.seat, table.say)}</p>{/if}
        {#if hint}<p class="muted">{t(cardsLit ? 'tap-a-card' : 'tap-a-piece')}</p>{/if}
        {#each selection.offers as tappable, index (index)}<PieceOffer
            {...tappable}
            ids={selection.ids}
          />{/each}
        {#each untapped as offer, index (index)}<OfferControl {offer} />{/each}
        <Offers asides />
      </div>
      <dl class="hands plain">
        {#each hands as [key, value] (key)}{@render entry(key, value)}{/each}
      </dl>
    </div>
  {/if}
</div>

<style>
  .table {
    --card: clamp(3.6rem, min(20cqw, 16cqh), 7rem);
    --crowded-card: clamp(3.6rem, min(17cqw, 14cqh), 6rem);
    --small-card: 1.15rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.35rem;
  }
  .seats li {
    --card: 2.9rem;
    display: flex;
    flex: 1 1 6.5rem;
    flex-direction: column;
    align-items: center;
    gap: 0.15rem;
    min-width: 0;
    max-width: 16rem;
    padding: 0.3rem 0.4rem;
    font-size: 0.9rem;
  }
  .awaited {
    border-color: var(--accent);
  }
  .middle {
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    gap: 0.75rem;
    align-content: center;
    text-align: center;
  }
  dl,
  dd {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  dl {
    gap: 0.5rem calc(var(--card) * 0.3);
  }
  dl > div {
    min-width: 0;
    max-width: 100%;
  }
  .things dt {
    margin-bottom: 0.6rem;
  }
  .table :global(:is(ol, dl)) {
    justify-content: center;
  }
  .hands > div {
    width: 100%;
  }
  .hands dt {
    text-align: center;
  }
  .moves {
    justify-content: center;
    min-height: var(--tap);
    margin-bottom: 0.4rem;
  }
  .moves > :global(.offer) {
    flex: 0 1 auto;
    padding: 0.5rem;
  }
  .moves :global(.offer .button) {
    padding-inline: 0.55em;
  }
  .near {
    --card: clamp(3.6rem, min(24cqw, 16cqh), 7rem);
    position: sticky;
    bottom: -0.75rem;
    max-height: 70cqh;
    margin: 0 -0.75rem -0.75rem;
    padding: 0.5rem 0.75rem;
    overflow: hidden auto;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  @container board (min-width: 44rem) and (min-height: 28rem) {
    .table {
      --small-card: 1.7rem;
    }
    .table:not(.seated) {
      --card: min(14cqw, 27cqh);
      --small-card: 2.2rem;
    }
    .seats li {
      --card: 3.6rem;
      font-size: 1.1rem;
    }
  }
  /* An upright phone: each value lies beside its label, so that the cards on the table stay in view. */
  @container board (max-width: 33.99rem) {
    .four li {
      flex-basis: 40%;
    }
    .seats li {
      padding: 0.2rem 0.3rem;
    }
    .seats :global(dl) {
      gap: 0 0.5rem;
    }
    .seats :global(dl > div:not(.whole)),
    .facts > div {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0 0.35rem;
      padding: 0;
    }
    .seats :global(dt) {
      letter-spacing: 0;
      text-transform: none;
    }
    .middle {
      gap: 0.3rem;
    }
    .things dt {
      margin-bottom: 0.3rem;
    }
  }
  /* A phone on its side. */
  @container board (min-width: 34rem) and (max-height: 22rem) {
    .seated {
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }
    .seated .near {
      top: 0;
      grid-area: 1 / 2 / 3;
      align-self: start;
      max-height: 100cqh;
      margin: 0;
      border: 0;
      border-radius: var(--radius);
    }
  }
</style>
