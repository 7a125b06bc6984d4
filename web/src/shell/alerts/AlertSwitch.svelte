<script lang="ts">
  import { t } from '../../text';
  import { settings } from '../../ui/settings.svelte';
  import { alertObstacle, wantAlerts } from '../attention';
  import Switch from '../parts/Switch.svelte';

  let obstacle = $state(alertObstacle());

  async function change(wanted: boolean) {
    await wantAlerts(wanted);
    obstacle = alertObstacle();
  }
</script>

<Switch
  label={t('alerts')}
  help={t(`alerts.${obstacle ?? 'help'}`)}
  checked={settings.notify && !obstacle}
  disabled={!!obstacle}
  onchange={change}
/>
