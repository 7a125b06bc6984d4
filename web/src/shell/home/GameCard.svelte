<script lang="ts">
  import { t } from '../../text';
  import { Button, Glyph, Icon } from '../../ui';
  import { settings } from '../../ui/settings.svelte';
  import { lookOf, wordsOf } from '../games';
  import { fetched } from '../net/fetched.svelte';
  import Cover from '../parts/Cover.svelte';
  import Guidance from '../parts/Guidance.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import type { GameInfo } from '../wire.gen';
  import { againstBots, fit, type Plan } from './opening';

  let { game, party, onopen }: { game: GameInfo; party?: number; onopen: (plan: Plan) => void } = $props();

  const look = $derived(lookOf(game.id));
  const words = fetched(() => look.shortcuts && wordsOf(game.id, settings.language));
  let reading = $state(false);
</script>

<article style:--accent={look.accent} style:--felt={look.felt} aria-label={game.title} data-game={game.id}>
  <div class="lid">
    <Cover {game} />
    <Button size="small" glyph="help" label={t('howto')} onclick={() => (reading = true)} />
  </div>
  <div class="words">
    <h2>{game.title}</h2>
    <p class="facts row">
      <span>
        <Icon name="meeple" size="1em" />
        {t('seat-range', { min: game.min_seats, max: game.max_seats })}
      </span>
      <span><Icon name="sands-of-time" size="1em" /> {t('minutes', { count: game.minutes })}</span>
      {#if game.cooperative}<span>{t('cooperative')}</span>{/if}
    </p>
    <p class="prose">{game.tagline}</p>
    <Guidance {game} />
    {#if party}
      {const [key, count] = $derived(fit(game, party))}
      <p class={['fit', key]}>
        {#if key === 'fit-well'}<Glyph name="check" />{/if}
        {t(key, { count })}
      </p>
    {/if}
    <div class="actions">
      <div class="shortcuts row">
        {#if words.value}
          {#each look.shortcuts ?? [] as { id, label, icon, options, bots } (id)}
            <Button size="small" {icon} onclick={() => onopen({ game: game.id, options, bots, start: true })}>
              {words.value(label)}
            </Button>
          {/each}
        {/if}
        {#if game.lesson}
          <Button size="small" icon="compass" href="learn/{game.id}">{t('learn-by-playing')}</Button>
        {/if}
      </div>
      <Button kind="primary" onclick={() => onopen({ game: game.id })}>{t('with-friends')}</Button>
      <Button onclick={() => onopen(againstBots(game, party))}>{t('with-bots')}</Button>
    </div>
  </div>
  {#if reading}<RulesSheet game={game.id} onclose={() => (reading = false)} />{/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--accent) 30%, transparent);
    border-radius: 1rem;
    background: var(--felt-grain) color-mix(in srgb, var(--felt) 45%, #100d0d);
    box-shadow: var(--shadow);
  }
  article:hover {
    --fan: 32deg;
  }
  .lid {
    position: relative;
    height: clamp(9rem, 24vh, 13rem);
  }
  .lid > :global(.button) {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
    border-radius: 50%;
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.85rem 1rem 1rem;
  }
  h2 {
    font-size: 1.35rem;
  }
  .facts {
    gap: 0 0.9rem;
    color: var(--accent);
    font-size: 0.9rem;
    font-weight: 600;
  }
  .prose {
    color: #dcd2c0;
    font-size: 1.12rem;
    line-height: 1.22;
  }
  .fit {
    color: var(--warn);
    font-weight: 600;
  }
  .fit-well {
    color: var(--good);
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    margin-top: auto;
    padding-top: 0.5rem;
  }
  .actions > :global(.button) {
    padding-inline: 0.4rem;
  }
  .shortcuts {
    grid-column: 1 / -1;
  }
  .shortcuts > :global(.button) {
    flex: auto;
  }
</style>
