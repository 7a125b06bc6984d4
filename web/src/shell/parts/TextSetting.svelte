<!-- One line of text with its Save button. What is typed stays, whatever the page fetches meanwhile. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button } from '../../ui';
  import { tell } from '../toast.svelte';

  interface Props {
    label: string;
    help?: string;
    value?: string;
    max: number;
    /** An address, which may also be left empty. */
    link?: boolean;
    onsave: (text: string) => Promise<boolean>;
  }

  let { label, help, value = '', max, link, onsave }: Props = $props();

  const id = $props.id();
  let typed = $state<string>();
  let busy = $state(false);
  const changed = $derived(typed !== undefined && typed.trim() !== value);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy || !changed) return;
    busy = true;
    if (await onsave(typed!.trim())) {
      tell(t('saved'));
      if (!value) typed = undefined;
    }
    busy = false;
  }
</script>

<form {onsubmit}>
  <label for={id}>
    {label}{#if help}<small class="muted">{help}</small>{/if}
  </label>
  <input
    {id}
    bind:value={() => typed ?? value, (text) => (typed = text)}
    required={!link}
    maxlength={max}
    dir="auto"
    inputmode={link ? 'url' : undefined}
    autocapitalize={link ? 'none' : undefined}
    autocomplete="off"
    spellcheck="false"
  />
  <Button type="submit" disabled={!changed || busy}>{t('save')}</Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem 0.4rem;
  }
  label {
    grid-column: 1 / -1;
  }
  small {
    display: block;
    line-height: 1.2;
  }
</style>
