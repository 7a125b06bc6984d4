<!-- A group's books, decks and house rules. -->
<script lang="ts">
  import { Button } from '../../../ui';
  import { lookOf } from '../../games';
  import { api, explain } from '../../net/api';
  import { fetched } from '../../net/fetched.svelte';
  import { question } from '../../parts/question';
  import { useServer } from '../../server.svelte';
  import type { Entry, Library } from '../../wire.gen';
  import { useGroup } from '../group.svelte';
  import { t } from '../text';
  import Books from './Books.svelte';

  const server = useServer();
  const group = useGroup();
  const library = fetched(() => api<Library>(`${group.scope}/library`, { token: group.token }));
</script>

{#snippet list(shelf: 'deck' | 'preset', entries: Entry[])}
  <h3 class="eyebrow">{t(`shelf-${shelf}s`)}</h3>
  {#each entries as { id, name, game, cards } (id)}
    <div class="setting">
      <span>
        <bdi>{name}</bdi>
        <small>{server.title(game)}{cards ? ` · ${t('shelf-decks.cards', { count: cards })}` : ''}</small>
      </span>
      <Button
        kind="quiet"
        glyph="close"
        label={t('group-discard', { name })}
        confirm={question('group-discard', { name })}
        onclick={() => group.send({ type: 'discard', shelf, id }).then(library.reload)}
      />
    </div>
  {:else}
    <p class="muted">{t(`shelf-${shelf}s.none`)}</p>
  {/each}
{/snippet}

{#each server.games.filter(({ id }) => lookOf(id).book) as game (game.id)}<Books {game} />{/each}
{#if library.value}
  {@render list('deck', library.value.decks)}
  {@render list('preset', library.value.presets)}
{:else if library.error}
  <p role="alert">{explain(library.error)}</p>
{/if}
