<!-- Whose turn it is and how many actions are left, and where Hitler is. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { t } from '../../../ui/stage';
  import { useBoard } from '../context.svelte';
  import { colourOf, ICONS } from '../pieces';
  import Portrait from '../Portrait.svelte';

  const board = useBoard();
  const { table } = board;
  const { active, actions, leaders, phase } = $derived(table.view);
</script>

<div class="bar">
  <span class="photo"><Portrait id={active} /></span>
  {#if phase === 'acting'}
    {#key actions}<b class="count figure" style:color={colourOf(active)} data-actions>{actions}</b>{/key}
  {/if}
  <p class="turn">
    <strong class="figure">
      {phase === 'acting' ? t('orchestra-actions', { actions }) : t(`orchestra-${phase}`)}
    </strong>
    <span>{board.name(active)}</span>
  </p>
  {#if leaders.hitler}
    {#key leaders.hitler}
      <p class="hitler" data-hitler>
        <Icon name={ICONS.target} size="2.4rem" />
        <span>{board.name('hitler')}<strong class="figure">{board.name(leaders.hitler)}</strong></span>
      </p>
    {/key}
  {/if}
</div>

<style>
  .bar,
  .hitler {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    height: 3.4rem;
    font-size: 1.1rem;
    line-height: 1.15;
    white-space: nowrap;
  }
  .photo {
    flex: none;
    width: 3.4rem;
    height: 3.4rem;
    border-radius: 0.4rem;
  }
  .count {
    animation: change 400ms var(--ease);
    font-size: 3.4rem;
    line-height: 1;
  }
  .turn {
    flex: 1;
  }
  strong {
    display: block;
    font-size: 1.4rem;
  }
  .hitler {
    padding-inline: 0.6rem 1rem;
    border-radius: 0.4rem;
    animation: change 400ms var(--ease);
    background: var(--blood);
    color: #fff;
  }
  @keyframes change {
    from {
      opacity: 0;
      transform: scale(1.3);
    }
  }
</style>
