<!-- One tap answers a question. A Master who may not speak answers in signs. -->
<script lang="ts">
  import { Button, useTable } from '../../../ui';
  import { VERDICT_ICONS } from '../icons';

  interface Props {
    verb: string;
    question: number;
    signs?: boolean;
    onplayed?: () => void;
  }

  let { verb, question, signs, onplayed }: Props = $props();

  const table = useTable();
</script>

<div class={['verdicts', signs ? 'signs' : 'words']}>
  {#each Object.entries(VERDICT_ICONS) as [verdict, icon], index (verdict)}
    {const move = $derived({ verb, question, verdict })}
    {#if signs}
      <Button {icon} label={table.say(`verdict-${verdict}`)} {move} {onplayed} />
    {:else}
      <Button size={index < 2 ? 'normal' : 'small'} icon={index < 2 ? icon : undefined} {move} {onplayed}>
        {table.say(`verdict-${verdict}`)}
      </Button>
    {/if}
  {/each}
</div>

<style>
  .verdicts {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.35rem;
  }
  .verdicts > :global(:nth-child(1) svg) {
    color: var(--good);
  }
  .verdicts > :global(:nth-child(2) svg) {
    color: var(--bad);
  }
  .words {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
  .words > :global(*) {
    grid-column: span 2;
    padding-inline: 0.2rem;
    line-height: 1.05;
  }
  .words > :global(:nth-child(-n + 2)) {
    grid-column: span 3;
  }
  @container board (min-width: 34rem) and (max-height: 24rem) {
    .words {
      display: flex;
      gap: 0.25rem;
    }
    .words > :global(*) {
      min-width: min-content;
      flex: 1;
      padding-inline: 0.35rem;
    }
  }
</style>
