<!-- How the war stands, the event in force, and every plot in anyone's hand with its chance. -->
<script lang="ts">
  import { Icon } from '../../../ui';
  import { Fit, t } from '../../../ui/stage';
  import { useBoard } from '../context.svelte';
  import { DISSENT_SLOTS, ICONS } from '../pieces';
  import { chances, diceOf, percent } from '../plots/odds';
  import Portrait from '../Portrait.svelte';

  const MOST_PLOTS = 6;

  const board = useBoard();
  const { table } = board;
  const { view, say, reference } = $derived(table);
  const plots = $derived(
    view.plots
      .map((plot) => {
        const dice = diceOf(plot.boosts, view.free_dice);
        return { ...plot, dice, success: chances(reference.odds, plot, plot.boosts, dice)?.success ?? 0 };
      })
      .sort((one, other) => one.missing.length - other.missing.length || other.success - one.success),
  );
</script>

<div class="stakes">
  <div class="war">
    <p>
      <strong class="figure">{say('ui-stage', { stage: view.stage })}</strong>
      <span class="muted">{t('orchestra-events-left', { count: view.stages[view.stage - 1].size })}</span>
    </p>
    <div class="stages">
      {#each view.stages, index}<i class={{ past: index < view.stage }}></i>{/each}
    </div>
    <dl>
      <div>
        <dt>{say('ui-support')}</dt>
        <dd class="figure" data-support>{view.support}</dd>
      </div>
      <div>
        <dt>{say('ui-dissent')}</dt>
        <dd class="figure">{view.dissent}/{DISSENT_SLOTS}</dd>
      </div>
      <div class={{ risk: view.raid_chance }}>
        <dt>{t('orchestra-raid')}</dt>
        <dd class="figure">{percent(view.raid_chance)}</dd>
      </div>
    </dl>
  </div>

  <div class="event paper">
    <Fit most={1.3}>
      {#if view.event}
        <strong class="figure" data-event={view.event}>{board.name(view.event)}</strong>
        <p>{board.rule(reference.events[view.event].rule)}</p>
      {:else}
        <p class="muted">{say('ui-no-event')}</p>
      {/if}
      {#if view.key_event && view.key_event !== view.event}
        <p class="key"><Icon name={ICONS.key} size="1em" /> {board.name(view.key_event)}</p>
      {/if}
    </Fit>
  </div>

  <ul class="plain" aria-label={say('ui-plots')}>
    {#each plots.slice(0, MOST_PLOTS) as plot (`${plot.card} ${plot.target}`)}
      <li class={{ ready: !plot.missing.length && plot.success }} data-plot={plot.card} data-card={plot.card}>
        <span class="photo" role="img" aria-label={board.name(plot.who)}><Portrait id={plot.who} /></span>
        <p>
          <b>{board.name(plot.card)}</b>
          <span class="state">
            {plot.missing.length
              ? t('orchestra-plot-lacks', { count: plot.missing.length })
              : t('orchestra-plot-ready')}
            {#if plot.target !== 'hitler'}→ {board.name(plot.target)}{/if}
            <b>
              {plot.success
                ? percent(plot.success)
                : t('orchestra-dice', { dice: plot.dice, needed: plot.needed })}
            </b>
          </span>
          {#if plots.length <= 2}<span class="muted">{board.rule(plot.missing)}</span>{/if}
        </p>
      </li>
    {:else}
      <li class="muted">{t('orchestra-no-plots')}</li>
    {/each}
    {#if plots.length > MOST_PLOTS}
      <li class="muted">{t('orchestra-more-plots', { count: plots.length - MOST_PLOTS })}</li>
    {/if}
  </ul>
</div>

<style>
  .stakes,
  ul {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    line-height: 1.15;
  }
  .war p,
  dl,
  .state {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  .war strong {
    font-size: 1.4rem;
  }
  .stages {
    display: flex;
    gap: 0.2rem;
    margin-block: 0.3rem 0.4rem;
  }
  i {
    flex: 1;
    height: 0.4rem;
    border-radius: 0.1rem;
    background: #ffffff26;
  }
  .past {
    background: var(--accent);
  }
  dl,
  dd {
    margin: 0;
    text-align: center;
  }
  dd {
    font-size: 1.8rem;
  }
  .risk {
    color: var(--bad);
  }
  .event {
    display: flex;
    flex: 1;
    max-height: 14rem;
    padding: 0.4rem 0.7rem;
  }
  .event strong {
    font-size: 1.15em;
  }
  .key {
    color: #1c3d52;
    font-weight: 650;
  }
  ul {
    gap: 0.2rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.1rem 0.5rem 0.1rem 0.3rem;
    border-radius: 0.4rem;
    background: #0c0a0a99;
  }
  li p {
    display: grid;
    flex: 1;
  }
  .photo {
    flex: none;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
  }
  .state {
    color: var(--muted);
  }
  .ready {
    box-shadow: inset 0 0 0 0.1rem var(--good);
  }
  .ready .state {
    color: var(--good);
  }
</style>
