<!-- A conspirator's Motivation and Suspicion, each as a word and a row of notches. -->
<script lang="ts">
  import { Icon, useTable } from '../../../ui';
  import { ICONS, MOTIVATIONS, SUSPICIONS } from '../pieces';
  import type { ConspiratorView } from '../types.gen';

  /** `named` spells the tracks out, where their signs would otherwise stand alone. */
  let { member, named = false }: { member: ConspiratorView; named?: boolean } = $props();

  const table = useTable();
  const { say } = $derived(table);
</script>

{#snippet track(name: 'motivation' | 'suspicion', level: number, levels: number)}
  <span class={['track', name, `level-${level}`]} title={say(`ui-${name}`)}>
    <Icon name={ICONS[name]} size="1em" /><small class={{ 'sr-only': !named }}>{say(`ui-${name}`)}</small>
    {#key level}<span class="word">{say(`${name}-${level}`)}</span>{/key}
    <span class="notches">
      {#each { length: levels }, notch}<i class={{ on: notch <= level }}></i>{/each}
    </span>
  </span>
{/snippet}

<span class={['levels', { named }]}>
  {@render track('motivation', member.motivation, MOTIVATIONS)}
  {@render track('suspicion', member.suspicion, SUSPICIONS)}
</span>

<style>
  .levels {
    display: grid;
    gap: 0.5rem;
    grid-template-columns: 1fr 1fr;
  }
  .named {
    grid-template-columns: auto auto;
  }
  .named .word {
    grid-column: 1 / -1;
  }
  .track {
    position: relative;
    display: grid;
    align-items: center;
    gap: 0.05rem 0.2rem;
    color: #e9c46f;
    font-size: max(0.8rem, var(--least));
    grid-template-columns: auto 1fr;
    line-height: 1.1;
  }
  .suspicion {
    color: #a9c7d4;
  }
  .suspicion:is(.level-2, .level-3) {
    color: var(--bad);
  }
  .word {
    animation: change 0.8s;
    font-weight: 600;
    white-space: nowrap;
  }
  .notches {
    display: flex;
    gap: 2px;
    grid-column: 1 / -1;
  }
  i {
    flex: 1;
    height: 0.3rem;
    border-radius: 1px;
    background: #ffffff26;
    transition: background 0.6s;
  }
  .on {
    background: currentColor;
  }
  @keyframes change {
    from {
      opacity: 0;
      transform: scale(1.3);
    }
  }
</style>
