<script lang="ts">
  import { t } from '../../text';
  import { Sheet, ask, type Question } from '../../ui';
  import { fit } from '../home/opening';
  import Cover from '../parts/Cover.svelte';
  import Guidance from '../parts/Guidance.svelte';
  import { useServer } from '../server.svelte';

  interface Props {
    title: string;
    party: number;
    /** What to ask before going over to this game, if something would be lost. */
    confirm?: (game: string) => Question | false;
    onchoose: (game: string) => void;
    onclose: () => void;
  }

  let { title, party, confirm, onchoose, onclose }: Props = $props();

  const server = useServer();

  async function choose(game: string) {
    const question = confirm?.(game);
    if (question && !(await ask(question))) return;
    onchoose(game);
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  <div class="stack">
    {#each server.games as game (game.id)}
      {const [key, count] = $derived(fit(game, party))}
      <button class="plain" onclick={() => choose(game.id)}>
        <span class="lid"><Cover {game} /></span>
        <span>
          <strong class="figure">{game.title}</strong>
          <small class="muted">{t('minutes', { count: game.minutes })} · {t(key, { count })}</small>
          <Guidance {game} />
        </span>
      </button>
    {/each}
  </div>
</Sheet>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding-inline-end: 0.5rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .lid {
    flex: 0 0 7rem;
    height: 4.75rem;
  }
  strong {
    display: block;
    line-height: 1.15;
  }
</style>
