<!-- Lets a teller correct what they typed, or write down what they said. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Button, fieldOf, Sheet, TextBox } from '../../../ui';
  import type { Telling } from '../types.gen';
  import { headingOf, useMekhane } from '../view';

  let { telling, onclose }: { telling: Telling; onclose: () => void } = $props();

  const table = useMekhane();
  const key = $derived(`caption-${telling.id}`);

  onMount(() => {
    table.draft(key, '').value ||= telling.text;
  });

  async function save(text: string): Promise<boolean> {
    const draft = table.draft(key, '');
    const taken = await table.playAside({ verb: 'caption', telling: telling.id, text });
    if (taken) {
      draft.clear();
      onclose();
    }
    return taken;
  }
</script>

<Sheet title={headingOf(table, telling) || table.say('prologue')} paper {onclose}>
  <div class="stack">
    <TextBox
      label={table.say('ui-caption')}
      draft={key}
      max={fieldOf(table.asides, 'caption', 'text', 'text')?.max}
      rows={4}
      send={table.say('ui-save')}
      onsend={save}
    />
    {#if telling.original || (telling.aloud && telling.text)}
      <Button
        kind="quiet"
        size="small"
        confirm={{
          title: table.say(telling.aloud ? 'ui-remove' : 'ui-restore'),
          text: table.say('ui-text-lost'),
        }}
        onclick={() => save('')}
      >
        {table.say(telling.aloud ? 'ui-remove' : 'ui-restore')}
      </Button>
    {/if}
  </div>
</Sheet>
