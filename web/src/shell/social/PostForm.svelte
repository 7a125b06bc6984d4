<!-- Makes a post of one kind, from its offers. -->
<script lang="ts">
  import { FieldControl, OfferControl, Sheet, TextBox, useTable, type Move } from '../../ui';
  import { allows, initial } from '../../ui/offers';
  import { t } from './text';

  let { kind, onclose }: { kind: string; onclose: () => void } = $props();

  const table = useTable();
  const offers = $derived(table.posting[kind] ?? []);
  let chosen = $state.raw<Record<string, unknown>>({});

  async function send(move: Move) {
    const taken = await table.post(kind, move);
    if (taken) onclose();
    return taken;
  }

  $effect(() => {
    if (!offers.length) onclose();
  });
</script>

<Sheet title={table.say(`post-${kind}.action`)} {onclose}>
  <div class="stack" data-post-form={kind}>
    {#if table.say.has(`post-${kind}.help`)}<p class="muted">{table.say(`post-${kind}.help`)}</p>{/if}
    <div class="row">
      {#each offers as offer, index (index)}
        {const { text, ...rest } = $derived(offer.fields)}
        {#if text?.kind === 'text'}
          {const values = $derived(
            Object.fromEntries(
              Object.entries(rest).map(([name, field]) => [
                name,
                allows(field, chosen[name]) ? chosen[name] : initial(field),
              ]),
            ),
          )}
          <div class="words stack">
            {#each Object.entries(rest) as [name, field] (name)}
              <FieldControl
                {name}
                {field}
                value={values[name]}
                onchange={(value) => (chosen = { ...chosen, [name]: value })}
              />
            {/each}
            <TextBox
              label={t('posts.text')}
              draft="shell:post-{kind}"
              max={text.max}
              rows={2}
              onsend={(text) => send({ ...values, verb: offer.verb, text })}
            />
          </div>
        {:else}
          <OfferControl {offer} {send} />
        {/if}
      {/each}
    </div>
  </div>
</Sheet>

<style>
  .words {
    flex: 1;
  }
</style>
