<script lang="ts">
  import { LANGUAGES, languageName } from '../../text/languages';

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
    {#each LANGUAGES as code (code)}<option value={code} lang={code}>
        {languageName(code)}
      </option>{/each}
  </select>
</label>
