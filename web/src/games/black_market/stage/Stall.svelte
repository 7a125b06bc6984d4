<!-- One lot: its goods and price, and under them who sells, or who leads and who has been outbid. -->
<script lang="ts">
  import { Coin, Die, Icon, SeatMark, seatColour, useTable } from '../../../ui';
  import { t } from '../../../ui/stage';
  import { lookOf } from '../goods';
  import type { LotView, View } from '../types.gen';
  import { account, contenders, thisTurn } from './accounts';

  let { lot, index }: { lot: LotView; index: number } = $props();

  const table = useTable<View>();
  const { view, say } = $derived(table);
  const look = $derived(lookOf(table, lot.good));
  const turn = $derived(thisTurn(table.log));
  // Those outbid long ago give way, so that the leader stays large.
  const rows = $derived(contenders(lot, turn).slice(0, Math.max(4, lot.bids.length)));
  const sellers = $derived(
    view.traders
      .map(({ goods }, seat) => ({
        seat,
        held: goods[lot.good] ?? 0,
        sale: account(turn, seat).sold.find(({ good }) => good === lot.good),
      }))
      .filter(({ held, sale }) => held || sale),
  );
  /** The first bids are set large, as far as the rest leave room. */
  const large = $derived(rows.length <= 2 ? 2 : rows.length <= 4 ? 1 : 0);
  const settling = $derived(view.phase === 'sharing' && index === 0);
</script>

<li
  class={['stall paper', { settling, narrow: view.lots.length > 6 }]}
  style:--colour={look.onPaper}
  style:animation-delay="{index * 90}ms"
  data-good={lot.good}
>
  <h3><bdi>{look.title}</bdi></h3>
  <div class="wares">
    <span class="pile">
      <Icon name={look.icon} size="1em" />
      <b class="figure">×{lot.units}</b>
    </span>
    <Die
      value={lot.base}
      sides={view.options.sides}
      roll={view.turn}
      delay={300 + index * 120}
      colour={look.die}
      ink={look.pips}
      size="0.62em"
      label={say('base-price', { good: lot.good, price: lot.base })}
    />
  </div>
  <ol class="plain">
    {#if view.phase === 'selling'}
      {#each sellers as { seat, held, sale } (seat)}
        <li class={{ sold: sale, roomy: sellers.length <= 4 }}>
          <SeatMark {seat} /><bdi>{say.seat(seat)}</bdi>
          <b class="figure">{sale ? `+${sale.quantity * sale.price}` : `×${held}`}</b>
        </li>
      {:else}
        <li class="none">{t('market-no-sellers')}</li>
      {/each}
    {:else}
      {#each rows as { seat, quantity, price, standing }, place (seat)}
        {const big = $derived(place < large)}
        <li class={[standing, { big }]} style:--seat={seatColour(seat)} data-standing={standing}>
          <SeatMark {seat} /><bdi>{say.seat(seat)}</bdi>
          {#if big}<span class="word">{t(`market-${standing}`, { quantity })}</span>
          {:else if standing === 'outbid'}<Icon name="cross-mark" size="0.9em" label={t('market-outbid')} />
          {:else if quantity > 1}<span>{quantity}×</span>{/if}
          {#key price}<b class="figure">
              {#if standing === 'outbid'}<s>{price}</s>{:else}{price}{/if}
            </b>{/key}
        </li>
      {:else}
        <li class="none">{t('market-no-bids')}<span class="from"><Coin amount={lot.base} /></span></li>
      {/each}
    {/if}
  </ol>
</li>

<style>
  .stall {
    display: flex;
    flex: 0 1 19rem;
    flex-direction: column;
    min-width: 0;
    padding: 1.5rem 0.45rem 0.45rem;
    animation: deal 500ms var(--ease) backwards;
    /* An awning. */
    background:
      repeating-linear-gradient(90deg, var(--colour) 0 10%, #fffaf0 0 20%) top / 100% 1rem no-repeat,
      var(--paper-grain) var(--paper);
  }
  .settling {
    outline: 0.3rem solid var(--accent);
    outline-offset: 0.2rem;
  }
  h3 {
    font-size: 1.6rem;
    text-align: center;
  }
  bdi {
    display: block;
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .wares {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    height: 5.8rem;
    font-size: 4.6rem;
  }
  .pile {
    display: flex;
    align-items: baseline;
    color: var(--colour);
    line-height: 1;
  }
  .pile b {
    color: var(--ink);
    font-size: 0.38em;
  }
  ol {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.3rem;
    border-radius: 0.4rem;
    background: var(--felt-grain) #1d1712;
    color: var(--paper);
  }
  ol li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 2rem;
    padding-inline: 0.15rem 0.4rem;
    border: 0.1rem solid transparent;
    border-radius: 0.35rem;
    font-weight: 600;
    line-height: 1.25;
  }
  ol b {
    animation: call 450ms var(--ease);
    font-size: 1.35rem;
  }
  ol .big {
    flex-wrap: wrap;
    align-content: center;
    gap: 0 0.3rem;
    height: 6.2rem;
    padding-inline: 0.35rem 0.5rem;
    font-size: 1.15rem;
  }
  ol .roomy {
    height: 3rem;
    font-size: 1.15rem;
  }
  .big bdi {
    flex-basis: calc(100% - 2.4rem);
  }
  .word {
    flex: 1;
    font-size: 1rem;
    line-height: 1.1;
  }
  ol .big b {
    font-size: 3rem;
    line-height: 1.15;
  }
  .leading {
    background: var(--seat);
    color: var(--ink);
  }
  ol .tied {
    border: 0.1rem dashed var(--seat);
    color: var(--seat);
  }
  .outbid {
    background: #5a1712;
    color: #ffc4bc;
  }
  .sold b {
    color: #8fd19e;
  }
  ol .none {
    flex: 1;
    flex-direction: column;
    justify-content: center;
    color: #bdb1a0;
    font-size: 1.15rem;
    font-weight: 400;
    text-align: center;
  }
  .from {
    color: var(--paper);
    font-size: 3rem;
  }
  .narrow .wares {
    font-size: 3.4rem;
  }
  .narrow h3 {
    font-size: 1.3rem;
  }
  .narrow ol li:not(.big) bdi {
    visibility: hidden;
  }
  .narrow ol .big b {
    font-size: 2rem;
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(-2rem);
    }
  }
  @keyframes call {
    from {
      transform: scale(2.2);
    }
  }
</style>
