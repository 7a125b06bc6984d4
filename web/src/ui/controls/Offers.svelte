<!-- Plain controls for the prompt's offers, or for those that a board has no controls of its own for. -->
<script lang="ts">
  import OfferControl from './OfferControl.svelte';
  import type { Offer } from '../offers';
  import { useTable } from '../table';

  interface Props {
    only?: string[];
    except?: string[];
    /** Offers the asides in place of the prompt. */
    asides?: boolean;
  }

  let { only, except = [], asides = false }: Props = $props();

  const table = useTable();
  const offers = $derived(
    (asides ? table.asides : (table.prompt?.offers ?? [])).filter(
      ({ verb }) => (only?.includes(verb) ?? true) && !except.includes(verb),
    ),
  );

  /** The same for an offer whose limits have changed, so that its control keeps the focus. */
  function identity(offer: Offer): string {
    const fixed = Object.values(offer.fields).map((field) =>
      field.kind === 'one_of' && field.values.length === 1 ? field.values[0] : '',
    );
    return `${offer.verb}:${fixed}`;
  }

  const identities = $derived(offers.map(identity));
</script>

{#if offers.length}
  <div class="offers row">
    {#each offers as offer, index (identities[index] + (index - identities.indexOf(identities[index])))}
      <OfferControl {offer} aside={asides} />
    {/each}
  </div>
{/if}

<style>
  .offers {
    align-items: flex-start;
  }
</style>
