<script lang="ts">
  import { Button, SeatBadge, Split, fieldOf, useTable } from '../../../ui';
  import type { Case } from '../types.gen';

  let { story }: { story: Case } = $props();

  const table = useTable();
  const field = $derived(fieldOf(table.prompt, 'reward', 'chips', 'split'));
  const shares = $derived(table.draft<number[] | null>(`reward-${story.serial}`, null));
  const chips = $derived(shares.value ?? (table.prompt?.default?.chips as number[]));

  function merit(seat: number) {
    const asked = story.questions.filter((question) => question.seat === seat);
    const yes = asked.filter(({ verdict, withdrawn }) => verdict === 'yes' && !withdrawn).length;
    const found = story.findings.filter((finding) => finding.seat === seat).length;
    return asked.length || found ? table.say('merit', { asked: asked.length, yes, found }) : '';
  }
</script>

{#if field}
  <div class="panel">
    <Split
      {field}
      name={(seat) => table.say.seat(Number(seat))}
      bind:value={() => chips, (parts) => (shares.value = parts)}
    >
      {#snippet row(seat)}
        <SeatBadge seat={Number(seat)} bare />
        <small class="muted">{merit(Number(seat))}</small>
      {/snippet}
    </Split>
  </div>
  <div class="dock">
    <Button wide kind="primary" move={{ verb: 'reward', chips }}>{table.say('verb-reward')}</Button>
  </div>
{/if}

<style>
  /* The Master has read the solution, so the chips come before it. */
  .panel {
    order: -1;
  }
  .dock {
    order: 1;
  }
  small {
    display: block;
  }
</style>
