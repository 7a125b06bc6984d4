import { commandGroup } from '../group/membership';
import { api } from '../net/api';
import type { Connection } from '../net/connection.svelte';
import { fetched } from '../net/fetched.svelte';
import { complain } from '../toast.svelte';
import type { Library } from '../wire.gen';
import type { Preset } from './presets';

/** The presets of a table's group. There are none, and saving does nothing, unless the host is a member. */
export function groupPresets(host: () => Connection, game: () => string) {
  const group = $derived(host().me?.member ? host().update?.room.group : null);
  const token = $derived(host().token);
  const library = fetched(() => (group ? api<Library>(`groups/${group}/library`, { token }) : undefined));
  const entries = $derived(library.value?.presets.filter((entry) => entry.game === game()) ?? []);
  const all = $derived(
    entries.map(({ game, name, options, table }): Preset => ({
      blacktable_preset: 1,
      game,
      name,
      options: options ?? {},
      table: table ?? undefined,
    })),
  );

  /** With no preset, it drops the one of that name. */
  function store(name: string, preset?: Preset): void {
    const id = entries.find((entry) => entry.name === name)?.id;
    if (!group || !(preset || id)) return;
    const command = preset
      ? ({
          type: 'save_preset',
          game: preset.game,
          name,
          options: preset.options,
          table: preset.table,
        } as const)
      : ({ type: 'discard', shelf: 'preset', id } as const);
    commandGroup(group, token, command).then(library.reload, complain);
  }

  return {
    get all() {
      return all;
    },
    store,
  };
}
