<!-- All that a shared device shows between two people. Nothing of the match is in the page. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button, SeatMark } from '../../ui';
  import type { Visit } from '../visit.svelte';

  let { visit }: { visit: Visit } = $props();

  const holder = $derived(visit.holder!);
  const name = $derived(holder.me?.name);

  $effect(() => visit.offer());
</script>

<main data-handover>
  <div class="stack">
    {#if holder.me?.seat != null}<SeatMark seat={holder.me.seat} {name} size="5rem" />{/if}
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{t('handover', { name })}</h1>
    <p class="prose">{t('handover.help')}</p>
    <Button kind="primary" size="large" wide onclick={() => visit.passTo(holder, true)}>
      {t('handover.lift', { name })}
    </Button>
    <div class="row">
      {#each visit.people.filter((person) => person !== holder) as person (person.token)}
        <Button size="small" onclick={() => visit.passTo(person)}>
          {t('pass-to', { name: person.me?.name })}
        </Button>
      {/each}
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    padding: 1.5rem;
    animation: fall 350ms var(--ease);
    background:
      var(--felt-grain), radial-gradient(90% 70% at 50% 45%, #0000, #000d),
      repeating-linear-gradient(90deg, #2a0807 0, #5f1511 1.6rem, #471010 2.6rem, #2a0807 3.8rem);
    place-items: center;
  }
  .stack {
    align-items: center;
    gap: 1rem;
    width: min(22rem, 100%);
    text-align: center;
  }
  h1 {
    max-width: 100%;
    font-size: 1.9rem;
  }
  .row {
    justify-content: center;
  }
  @keyframes fall {
    from {
      translate: 0 -100%;
    }
  }
</style>
