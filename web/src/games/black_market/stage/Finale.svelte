<!-- The armistice's roll, and then the purses. -->
<script lang="ts">
  import { Coin, Die, Icon, useTable } from '../../../ui';
  import { Podium } from '../../../ui/stage';
  import { lookOf } from '../goods';
  import { lastTurn } from '../turns';
  import type { View } from '../types.gen';

  const table = useTable<View>();
  const { view, say } = $derived(table);
  const armistice = $derived(view.options.ending === 'armistice');
</script>

<div class="finale">
  <div class="notice paper">
    <Icon name="peace-dove" size="6rem" />
    <h2>{say(armistice ? 'armistice' : 'market-closed')}</h2>
    {#if armistice}
      <ul class="plain">
        {#each Object.entries(view.prices) as [good, price], index (good)}
          {const look = $derived(lookOf(table, good))}
          <li>
            <Icon name={look.icon} size="3rem" color={look.onPaper} />
            <Die
              value={price}
              sides={view.options.sides}
              roll="last"
              delay={index * 250}
              colour={look.die}
              ink={look.pips}
              size="3rem"
              label={say('last-price', { good, price })}
            />
          </li>
        {/each}
      </ul>
    {/if}
    <p>
      {say(lastTurn(view) ? 'ended-on-time' : 'ended-early', { turn: view.turn, turns: view.options.turns })}
    </p>
  </div>
  <Podium delay={armistice ? 2 : 0}>{#snippet score(amount)}<Coin {amount} />{/snippet}</Podium>
</div>

<style>
  .finale {
    display: grid;
    grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr);
    gap: 2rem;
  }
  .notice {
    display: grid;
    align-self: center;
    justify-items: center;
    gap: 1rem;
    padding: 1.5rem 1.25rem;
    font-size: 1.2rem;
    text-align: center;
  }
  h2 {
    font-size: 1.6rem;
  }
  ul {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.7rem 1.6rem;
  }
  li {
    display: flex;
    gap: 0.5rem;
  }
</style>
