<!-- A finished game, with its replay, and its book if the game writes one. -->
<script lang="ts">
  import { isolated } from '../../../text/speaker';
  import { Button, Icon } from '../../../ui';
  import { settings } from '../../../ui/settings.svelte';
  import { addToken, kept } from '../../device';
  import { lookOf } from '../../games';
  import { documentLink } from '../../play/documents';
  import { useServer } from '../../server.svelte';
  import type { Results } from '../../wire.gen';
  import { useGroup } from '../group.svelte';
  import { t } from '../text';

  let { result, title }: { result: Results['results'][0]; title?: string } = $props();

  const server = useServer();
  const group = useGroup();
  const { table, players, winners, scores, members } = $derived(result);
  const game = $derived(server.game(result.game));
  const look = $derived(lookOf(result.game));
  const scored = $derived(look.scores ?? !game?.cooperative);
  const outcome = $derived.by(() => {
    if (game?.cooperative) return t(winners.length ? 'all-win' : 'all-lose');
    return winners.length ? t('row-won', { names: t.list(winners.map(isolated)) }) : t('row-lost');
  });
  const lineUp = $derived(
    [...players.keys()]
      .sort((a, b) => scores[b] - scores[a])
      .map((seat) => isolated(players[seat]) + (scored ? `\u00a0${scores[seat]}` : '')),
  );

  /** A locked table shows its replay only to those who were at it, and this device may be new. */
  function keepToken() {
    if (result.locked && members.flat().includes(group.page.you) && !kept(table).tokens.length)
      addToken(table, group.token);
  }
</script>

<li>
  <span style:color={look.accent}><Icon name={game?.icon ?? 'meeple'} size="1.6rem" /></span>
  <div>
    <strong>{title ?? game?.title ?? result.game}</strong>
    <small>{outcome}</small>
    <small class="muted">{lineUp.join(' · ')}</small>
  </div>
  {#if look.book}
    <Button
      size="small"
      icon="open-book"
      label={t('read-book')}
      {...documentLink(
        `tables/${table}/documents/${look.book}?language=${settings.language}`,
        false,
        result.locked,
        group.token,
      )}
    />
  {/if}
  <Button size="small" glyph="play" label={t('replay')} href="t/{table}/replay" onclick={keepToken} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.25;
  }
</style>
