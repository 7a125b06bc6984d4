import { recall, remember } from '../../ui';
import type { TableSettings } from '../wire.gen';

/** Also the form of its file, which `blacktable simulate --preset` reads. */
export interface Preset {
  blacktable_preset: 1;
  game: string;
  name: string;
  options: Record<string, unknown>;
  /** One without it leaves the timer and the coach as they are. */
  table?: TableSettings;
}

export const MOST_BYTES = 1e6;
export const LONGEST_NAME = 40;

export function keptPresets(game: string): Preset[] {
  return recall<Preset[]>(`presets:${game}`, []);
}

export function keepPresets(game: string, presets: Preset[]): void {
  remember(`presets:${game}`, presets);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  !!value && typeof value === 'object' && !Array.isArray(value);

/** Null unless it is a preset for this game. Whether its options are sound is for the server to say. */
export function readPreset(text: string, game: string, fileName: string): Preset | null {
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch {
    return null;
  }
  if (!isRecord(given)) return null;
  const file = 'options' in given ? given : { options: given };
  if (!isRecord(file.options) || (file.game ?? game) !== game || (file.blacktable_preset ?? 1) !== 1)
    return null;
  const name = String(file.name || fileName.replace(/\.json$/i, '')).slice(0, LONGEST_NAME);
  const preset: Preset = { blacktable_preset: 1, game, name, options: file.options };
  if (file.table == null) return preset;
  if (!isRecord(file.table)) return null;
  const { timer = null, coach, over_days = false } = file.table;
  if (typeof coach !== 'boolean' || typeof over_days !== 'boolean') return null;
  return timer === null || typeof timer === 'number'
    ? { ...preset, table: { timer, coach, over_days } }
    : null;
}
