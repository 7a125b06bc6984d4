<!-- Why the game has ended, and the armistice's roll. -->
<script lang="ts">
  import { Die, Icon, sum, useTable } from '../../ui';
  import { lookOf } from './goods';
  import { lastTurn, since } from './turns';
  import type { View } from './types.gen';

  const table = useTable<View>();
  const { turn, options } = $derived(table.view);
  const total = $derived(
    sum(
      since(table, 'armistice')
        .filter(({ key, args }) => key === 'sold' && args.seat === table.seat)
        .map(({ args }) => args.quantity * args.price),
    ),
  );
</script>

<section class="paper stack">
  <Icon name="peace-dove" size="2.5rem" />
  <p>{table.say(lastTurn(table.view) ? 'ended-on-time' : 'ended-early', { turn, turns: options.turns })}</p>
  {#if options.ending === 'armistice'}
    <h3>{table.say('armistice')}</h3>
    <ul class="plain row">
      {#each Object.entries(table.view.prices) as [good, price], index (good)}
        {const look = $derived(lookOf(table, good))}
        <li>
          <Icon name={look.icon} size="2.25rem" color={look.onPaper} />
          <Die
            value={price}
            sides={options.sides}
            roll="last"
            delay={index * 120}
            colour={look.die}
            ink={look.pips}
            label={table.say('last-price', { good, price })}
          />
        </li>
      {/each}
    </ul>
    {#if total}<p>{table.say('last-sale', { total })}</p>{/if}
  {:else}
    <h3>{table.say('market-closed')}</h3>
  {/if}
</section>

<style>
  section {
    align-items: center;
    gap: 0.4rem;
    padding: 0.75rem;
    text-align: center;
  }
  ul {
    justify-content: center;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
  }
</style>
