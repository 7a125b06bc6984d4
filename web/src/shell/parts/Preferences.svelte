<!-- What each device chooses for itself. -->
<script lang="ts">
  import { LANGUAGES, t } from '../../text';
  import { choose, settings } from '../../ui/settings.svelte';
  import AlertSwitch from '../alerts/AlertSwitch.svelte';
  import { hasWakeLock } from '../attention';
  import Switch from './Switch.svelte';
</script>

<label class="setting">
  {t('language')}
  <select bind:value={() => settings.language, (language) => choose({ language })}>
    {#each Object.entries(LANGUAGES) as [code, name] (code)}<option value={code} lang={code}>
        {name}
      </option>{/each}
  </select>
</label>
<Switch label={t('sounds')} checked={!settings.muted} onchange={(on) => choose({ muted: !on })} />
<Switch label={t('less-motion')} checked={settings.calm} onchange={(calm) => choose({ calm })} />
{#if !hasWakeLock}
  <Switch
    label={t('keep-awake')}
    help={t('keep-awake.help')}
    checked={settings.awakeByVideo}
    onchange={(awakeByVideo) => choose({ awakeByVideo })}
  />
{/if}
<AlertSwitch />
