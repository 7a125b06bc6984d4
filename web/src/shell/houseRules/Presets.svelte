<!-- Named sets of options, kept on the host's device and in the table's group, and as files to pass on. -->
<script lang="ts">
  import { t } from '../../text';
  import { Button, Sheet } from '../../ui';
  import type { Connection } from '../net/connection.svelte';
  import { download } from '../net/download';
  import { question } from '../parts/question';
  import { pace } from '../time';
  import { tell } from '../toast.svelte';
  import type { GameInfo, Room } from '../wire.gen';
  import { groupPresets } from './groupPresets.svelte';
  import { keepPresets, keptPresets, LONGEST_NAME, MOST_BYTES, readPreset, type Preset } from './presets';
  import { same } from './schema';

  let { game, room, host }: { game: GameInfo; room: Room; host: Connection } = $props();

  const group = groupPresets(
    () => host,
    () => game.id,
  );
  let own = $derived(keptPresets(game.id));
  const presets = $derived([
    ...group.all,
    ...own.filter(({ name }) => !group.all.some((other) => other.name === name)),
  ]);
  let open = $state(false);
  let name = $state('');
  const table = $derived({ timer: room.timer, coach: room.coach, over_days: room.over_days });
  const current = $derived(
    presets.find((preset) => same(preset.options, chosen(false)) && same(preset.table ?? table, table)),
  );

  /** Options that name a seat belong to one table, so no preset holds them. */
  function chosen(seats: boolean): Record<string, unknown> {
    const names = room.chosen.filter((each) => (game.options[each]?.kind === 'seat') === seats);
    return Object.fromEntries(names.map((each) => [each, room.options[each]]));
  }

  /** With no preset, it drops the one of that name. */
  function store(called: string, preset?: Preset) {
    own = [...keptPresets(game.id).filter((other) => other.name !== called), ...(preset ? [preset] : [])];
    keepPresets(game.id, own);
    group.store(called, preset);
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    const called = name.trim();
    if (called)
      store(called, { blacktable_preset: 1, game: game.id, name: called, options: chosen(false), table });
    name = '';
  }

  async function apply({ options, table }: Preset): Promise<boolean> {
    const paced = table && !!table.over_days !== room.over_days ? pace(!!table.over_days) : {};
    const taken = await host.send({
      type: 'configure',
      options: { ...chosen(true), ...options },
      ...paced,
      ...table,
    });
    open &&= !taken;
    return taken;
  }

  async function load({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    const preset = file.size <= MOST_BYTES && readPreset(await file.text(), game.id, file.name);
    if (!preset) tell(t('house-bad-preset'));
    else if (await apply(preset)) store(preset.name, preset);
  }

  function saveFile(preset: Preset) {
    download(
      new Blob([JSON.stringify(preset, null, 2)], { type: 'application/json' }),
      `${preset.name}.json`,
    );
  }
</script>

<div class="setting">
  <span>{t('house-preset')}<small dir="auto">{current?.name ?? t('house-preset.help')}</small></span>
  <Button size="small" onclick={() => (open = true)}>{t('house-presets')}</Button>
</div>

<Sheet title={t('house-presets')} bind:open>
  <div class="stack">
    {#each presets as preset (preset.name)}
      <div class="line">
        <Button wide pressed={preset === current} onclick={() => apply(preset)}>{preset.name}</Button>
        <Button
          glyph="download"
          label={t('house-download', { name: preset.name })}
          onclick={() => saveFile(preset)}
        />
        <Button
          glyph="close"
          label={t('house-forget', { name: preset.name })}
          confirm={question(group.all.includes(preset) ? 'group-discard' : 'house-forget', {
            name: preset.name,
          })}
          onclick={() => store(preset.name)}
        />
      </div>
    {/each}
    <form onsubmit={save}>
      <label for="preset-name">{t('house-name')}</label>
      <div class="line">
        <input id="preset-name" dir="auto" required maxlength={LONGEST_NAME} bind:value={name} />
        <Button kind="primary" type="submit" data-once>{t('house-save')}</Button>
      </div>
    </form>
    <label class="stack">{t('house-open')}<input type="file" accept=".json" onchange={load} /></label>
  </div>
</Sheet>

<style>
  .line {
    display: flex;
    gap: 0.5rem;
    margin-top: 0.25rem;
  }
  input {
    flex: 1;
    min-width: 0;
    max-width: 100%;
  }
</style>
