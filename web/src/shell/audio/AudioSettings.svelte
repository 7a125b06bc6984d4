<!-- A browser that serves as both keeps the shared screen's choices apart from a player's. -->
<script lang="ts">
  import { choose, settings } from '../../ui/settings.svelte';
  import { hush, speak } from '../../ui/speech/speech.svelte';
  import { voiceFor, voicesOf } from '../../ui/speech/voices.svelte';
  import Switch from '../parts/Switch.svelte';
  import { t } from './text';

  let { television }: { television: boolean } = $props();

  const role = $derived(television ? 'screen' : 'player');
  const wanted = $derived(settings[role]);
  const voices = $derived(voicesOf(settings.language));
  const picked = $derived(voices.find(({ voiceURI }) => voiceURI === settings.voices[settings.language]));
  const missing = $derived(!voiceFor(settings.language));

  function pick(voice: string) {
    choose({ voices: { ...settings.voices, [settings.language]: voice } });
    hush();
    void speak(t('voice.sample'), { caption: false });
  }
</script>

<Switch
  label={t('music')}
  help={television ? undefined : t('music.help')}
  checked={wanted.music}
  onchange={(music) => choose({ [role]: { ...wanted, music } })}
/>
<Switch
  label={t('narration')}
  help={t(missing ? 'voice.none' : television ? 'narration.help' : 'narration.alone')}
  checked={wanted.narration}
  onchange={(narration) => choose({ [role]: { ...wanted, narration } })}
/>
{#if voices.length && wanted.narration}
  <label class="setting">
    <span>
      {t('voice')}
      {#if voices.some(({ localService }) => !localService)}<small>{t('voice.remote-help')}</small>{/if}
    </span>
    <select bind:value={() => picked?.voiceURI ?? '', pick}>
      <option value="">{t('voice.automatic')}</option>
      {#each voices as { voiceURI, name, localService }, index (index)}
        <option value={voiceURI}>{localService ? name : t('voice.remote', { name })}</option>
      {/each}
    </select>
  </label>
{/if}

<style>
  select {
    max-width: 50%;
  }
</style>
