<!-- The reactions of the last few seconds, each with its sender's name. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import { Icon, ms } from '../../ui';
  import type { Connection } from '../net/connection.svelte';
  import { REACTIONS } from './reactions';
  import { t } from './text';

  let { connection }: { connection: Connection } = $props();

  const MOST = 4;

  const people = $derived(connection.update?.room.people ?? []);
  // Each person's latest, so that one eager finger crowds nobody out.
  const shown = $derived(
    connection.reactions.filter((one, _, all) => all.findLast(({ person }) => person === one.person) === one),
  );
</script>

<ul class="plain" aria-label={t('reactions')} data-reactions>
  {#each shown.slice(-MOST) as one (one.person)}
    <li data-reaction={one.reaction}>
      {#key one}
        <span style:color={REACTIONS[one.reaction].colour} in:scale|global={{ duration: ms(350) }}>
          <Icon name={REACTIONS[one.reaction].icon} size="2.6rem" label={t(`reaction.${one.reaction}`)} />
        </span>
      {/key}
      <bdi data-excerpt>{people.find(({ id }) => id === one.person)?.name}</bdi>
    </li>
  {/each}
  {#if shown.length > MOST}<li class="figure">+{shown.length - MOST}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 0.5rem;
  }
  li {
    display: grid;
    justify-items: center;
    line-height: 1.2;
  }
  bdi {
    max-width: 4.6rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
