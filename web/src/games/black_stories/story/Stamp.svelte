<!-- An answer, in a sign and a word. -->
<script lang="ts">
  import { Icon, useTable } from '../../../ui';
  import { VERDICT_ICONS, type Verdict } from '../icons';

  let { verdict, unsure }: { verdict: Verdict | null; unsure?: boolean } = $props();

  const table = useTable();
</script>

{#key verdict}
  <span class={['stamp', verdict ?? 'waiting']}>
    <Icon name={verdict ? VERDICT_ICONS[verdict] : 'sands-of-time'} size="0.95em" />
    {table.say(unsure ? 'not-sure' : verdict ? `verdict-${verdict}` : 'unanswered')}
  </span>
{/key}

<style>
  .stamp {
    display: inline-flex;
    max-width: 7rem;
    flex: none;
    align-items: center;
    gap: 0.3em;
    padding: 0.15rem 0.45rem;
    border: 1px solid;
    border-radius: 0.35rem;
    animation: stamp 300ms var(--ease);
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.1;
  }
  .waiting {
    border-style: dashed;
    animation: none;
    font-weight: 400;
  }
  .yes {
    border-color: var(--good);
    background: var(--good);
    color: var(--ink);
  }
  .no {
    color: var(--bad);
  }
  .false_assumption {
    color: var(--warn);
  }
  @keyframes stamp {
    from {
      rotate: -12deg;
      scale: 1.7;
    }
  }
</style>
