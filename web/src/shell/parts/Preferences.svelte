<!-- What each device chooses for itself. -->
<script lang="ts">
  import { t } from '../../text';
  import { choose, settings } from '../../ui/settings.svelte';
  import AlertSwitch from '../alerts/AlertSwitch.svelte';
  import { hasWakeLock } from '../awake';
  import { tips, wantTips } from '../lessons/tips.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import Switch from './Switch.svelte';
</script>

<LanguageChoice
  label={t('language')}
  language={settings.language}
  onchange={(language) => choose({ language })}
/>
<Switch label={t('sounds')} checked={!settings.muted} onchange={(on) => choose({ muted: !on })} />
<Switch label={t('less-motion')} checked={settings.calm} onchange={(calm) => choose({ calm })} />
<Switch label={t('show-tips')} checked={tips.wanted} onchange={wantTips} />
{#if !hasWakeLock}
  <Switch
    label={t('keep-awake')}
    help={t('keep-awake.help')}
    checked={settings.awakeByVideo}
    onchange={(awakeByVideo) => choose({ awakeByVideo })}
  />
{/if}
<AlertSwitch />
