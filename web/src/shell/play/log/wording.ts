// Sentences about the table, from the game's catalogue and the page's.
import { t } from '../../../text';
import { isolated, type Say } from '../../../text/speaker';
import { nameOf, valueName } from '../../../ui/naming';
import type { Value } from '../../../ui/offers';
import type { Table } from '../../../ui/table';
import type { Line, Prompt, Result, Update } from '../../wire.gen';

export function lineText({ kind, key, args }: Line, say: Say): string {
  if (kind === 'game' || key.startsWith('post-')) return say(key, args);
  if (kind === 'chat') return `${isolated(String(args.name))}: ${args.text}`;
  return t(
    key,
    typeof args.seat === 'number'
      ? { holder: say.seat(args.seat), ...args, seat: args.seat + 1 }
      : { ...args, seat: '' },
  );
}

/** The shorter form, where a board shows the event's full text itself. */
export function logText(line: Line, say: Say): string {
  const short = `${line.key}.log`;
  return line.kind === 'game' && say.has(short) ? say(short, line.args) : lineText(line, say);
}

/** A line in parts, with the language of each that quotes a card which the reader's language lacks. */
export function marked(text: string, { args }: Line, table: Table): [text: string, lang?: string][] {
  for (const [name, quoted] of args.translations ? Object.entries(args) : []) {
    const lang = table.lang(args, name);
    const at = lang && name !== 'language' && typeof quoted === 'string' ? text.indexOf(quoted) : -1;
    if (at >= 0) return [[text.slice(0, at)], [`${quoted}`, lang], [text.slice(at + `${quoted}`.length)]];
  }
  return [[text]];
}

export function askText(prompt: Prompt, seat: number | null, say: Say): string {
  const silent = `${prompt.about}.silent`;
  const key = prompt.silent && say.has(silent) ? silent : `${prompt.about}.you`;
  if (say.has(key)) return say(key, { ...prompt.args, who: seat });
  return prompt.required ? t('your-move') : '';
}

/** Who is awaited and for what, with those who are asked the same thing named together. */
export function waitText(awaited: Update['awaited'], say: Say): string {
  const sentence = ({ about, args }: Update['awaited'][0], who: number[]) =>
    say.has(`${about}.wait`)
      ? say(`${about}.wait`, { ...args, who })
      : t('waiting-for', { names: say.list(who.map(say.seat)) });
  const groups: Record<string, Update['awaited']> = {};
  for (const each of awaited) (groups[sentence(each, [])] ??= []).push(each);
  return Object.values(groups)
    .map((group) =>
      sentence(
        group[0],
        group.map(({ seat }) => seat),
      ),
    )
    .join(' ');
}

export function resultText({ winners }: Result, seat: number | null, cooperative: boolean, say: Say): string {
  if (cooperative) return t(winners.length ? 'all-win' : 'all-lose');
  if (!winners.length) return t('nobody-wins');
  if (winners.length === 1 && winners[0] === seat) return t('you-win');
  return t('winners', { count: winners.length, names: say.list(winners.map(say.seat)) });
}

export function moveText(
  { verb, ...fields }: Record<string, unknown>,
  prompt: Pick<Prompt, 'offers'>,
  say: Say,
): string {
  const offered = prompt.offers.find((offer) => offer.verb === verb)?.fields;
  const parts = Object.entries(fields).map(([name, value]) => {
    const field = offered?.[name];
    const word = (item: unknown) =>
      field?.kind === 'text' ? String(item) : valueName(say, name, item as Value);
    const words = !Array.isArray(value)
      ? word(value)
      : field?.kind === 'split'
        ? value.flatMap((part, index) => (part ? [`${word(field.values[index])} × ${part}`] : [])).join(', ')
        : value.map(word).join(', ');
    return `${nameOf(say, 'field', name)}: ${words || t('none')}`;
  });
  return [nameOf(say, 'verb', String(verb)), ...parts].join(' · ');
}
