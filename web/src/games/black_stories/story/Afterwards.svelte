<!-- What is left to do once the card is turned. -->
<script lang="ts">
  import { Button, TextBox, can, fieldOf, useTable } from '../../../ui';
  import type { Case } from '../types.gen';

  let { story }: { story: Case } = $props();

  const table = useTable();
  const film = $derived(fieldOf(table.prompt, 'name_film', 'title', 'text'));
  const verbs = $derived(
    ['had_it', 'missed', 'pass', 'tell_film', 'go_on'].filter((verb) => can(table.prompt, verb)),
  );
</script>

{#if verbs.length}
  <div class="dock row">
    {#if film}
      <div class="film">
        <TextBox
          label={table.say('verb-name_film')}
          draft="film-{story.serial}"
          max={film.max}
          onsend={(title) => table.play({ verb: 'name_film', title })}
        />
      </div>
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
