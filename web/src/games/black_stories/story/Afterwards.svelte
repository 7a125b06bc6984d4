<!-- What is left to do once the card is turned. -->
<script lang="ts">
  import { Button, TextBox, can, fieldOf, useTable } from '../../../ui';
  import type { Case } from '../types.gen';

  let { story }: { story: Case } = $props();

  const table = useTable();
  const film = $derived(fieldOf(table.prompt, 'name_film', 'title', 'text'));
  // The box opens only on request: in the question box's place, it would be sent a question as the one guess.
  const guessing = $derived(table.draft(`guessing-${story.serial}-${story.story}`, false));
  let tapped = false;
  const verbs = $derived(
    ['had_it', 'missed', 'pass', 'tell_film', 'go_on'].filter((verb) => can(table.prompt, verb)),
  );
</script>

{#if verbs.length}
  <div class="dock row">
    {#if film && guessing.value}
      <div class="film" {@attach (box) => void (tapped && box.querySelector('textarea')?.focus())}>
        <TextBox
          label={table.say('film-title')}
          draft="film-{story.serial}-{story.story}"
          max={film.max}
          onsend={(title) => table.play({ verb: 'name_film', title })}
        />
      </div>
    {:else if film}
      <Button kind="primary" icon="clapperboard" onclick={() => (guessing.value = tapped = true)}>
        {table.say('verb-name_film')}
      </Button>
    {/if}
    {#each verbs as verb, index (verb)}
      <Button kind={index || film ? 'normal' : 'primary'} move={{ verb }}>{table.say(`verb-${verb}`)}</Button>
    {/each}
  </div>
{/if}

<style>
  .dock {
    justify-content: center;
  }
  .film {
    flex: 1 1 9rem;
  }
</style>
