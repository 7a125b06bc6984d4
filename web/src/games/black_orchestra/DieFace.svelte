<!-- One of the game's dice. Without a face it is blank, as before a roll. -->
<script lang="ts">
  import { Die, Icon, useTable } from '../../ui';
  import { ICONS } from './pieces';

  let { face, ...rest }: { face?: string; size?: string; roll?: unknown; delay?: number } = $props();

  const table = useTable();
  const { say } = $derived(table);
</script>

{#if face === 'target'}
  <Die {...rest} colour="#e3c273" label={say('face-target')}>
    <Icon name={ICONS.target} size="1.35em" />
  </Die>
{:else if face === 'eagle'}
  <Die {...rest} colour="#8c1f1a" ink="#fff" label={say('face-eagle')}>
    <Icon name={ICONS.eagle} size="1.35em" />
  </Die>
{:else if face}
  <Die {...rest} label={face}>{face}</Die>
{:else}
  <Die {...rest} colour="#3a3633" ink="#d8cdb9" label={say('ui-face-blank')}>?</Die>
{/if}
