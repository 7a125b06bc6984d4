<script lang="ts">
  import { LANGUAGES } from '../../text';

  interface Props {
    label: string;
    help?: string;
    language: string;
    disabled?: boolean;
    onchange: (language: string) => void;
  }

  let { label, help, language, disabled, onchange }: Props = $props();
</script>

<label class="setting">
  <span>
    {label}{#if help}<small>{help}</small>{/if}
  </span>
  <select {disabled} bind:value={() => language, onchange}>
    {#each Object.entries(LANGUAGES) as [code, name] (code)}<option value={code} lang={code}>
        {name}
      </option>{/each}
  </select>
</label>
