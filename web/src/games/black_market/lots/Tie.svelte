<!-- The active seat shares out the units that others are tied for. -->
<script lang="ts">
  import { Button, SeatBadge, Split, fieldOf, useTable } from '../../../ui';
  import type { View } from '../types.gen';

  const table = useTable<View>();
  const good = $derived(table.view.lots[0].good);
  const field = $derived(fieldOf(table.prompt, 'share', 'shares', 'split'));
  const draft = $derived(table.draft<number[]>(`shares-${table.view.turn}-${good}`, []));
  const shares = $derived(field?.caps.map((_, index) => draft.value[index] ?? 0) ?? []);
</script>

{#if field}
  <section class="panel stack" data-tie>
    <h3>{table.say('tie-for', { good, quantity: field.total })}</h3>
    <p class="muted">{table.say('tie-help')}</p>
    {#if field.total === 1}
      <div class="row">
        {#each field.values as seat (seat)}
          <Button move={{ verb: 'share', good, shares: field.values.map((other) => Number(other === seat)) }}>
            <SeatBadge seat={Number(seat)} bare />
          </Button>
        {/each}
      </div>
    {:else}
      <Split
        {field}
        name={(seat) => table.say.seat(Number(seat))}
        bind:value={() => shares, (parts) => (draft.value = parts)}
      >
        {#snippet row(seat)}<SeatBadge seat={Number(seat)} bare />{/snippet}
      </Split>
      <Button kind="primary" move={{ verb: 'share', good, shares }}>{table.say('verb-share')}</Button>
    {/if}
  </section>
{/if}

<style>
  section {
    border-color: var(--accent);
  }
  p {
    margin-top: -0.4rem;
    font-size: 0.87rem;
    line-height: 1.15;
  }
  /* On a phone held sideways there is no room for it above the button. */
  @media (max-height: 30rem) {
    p {
      order: 1;
      margin-top: 0;
    }
  }
</style>
