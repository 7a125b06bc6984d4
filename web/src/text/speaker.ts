// The twin of Python's `Speaker`: both read the same catalogues the same way.
import { FluentBundle, FluentResource, FluentType, type FluentVariable } from '@fluent/bundle';
import type { Translated } from './translations';

export type Args = Record<string, unknown>;

export interface Say {
  /** `key` may name an attribute, as `ask-bid.you`. */
  (key: string, args?: Args | null): string;
  has(key: string): boolean;
  seat(seat: number): string;
  /** "a, b and c". */
  list(items: readonly string[]): string;
}

export interface Catalogue {
  language: string;
  /** Fluent sources. The first that has a message wins. */
  sources: readonly string[];
  words?: Record<string, string>;
  name?: (seat: number) => string | undefined;
}

// Fluent's arguments can't be lists, so they travel as one string.
const ITEM_SEPARATOR = '\x1f';
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function speaker({ language, sources, words = {}, name }: Catalogue): Say {
  let current: Record<string, FluentVariable> = {};
  const bundle = new FluentBundle(language, {
    useIsolating: false,
    functions: {
      SEAT: ([seats]) => list(items(seats).map((item) => seat(Number(item)))),
      VERB: ([seats], { one, other }) =>
        String(isPlural(items(seats).map((item) => seat(Number(item)))) ? other : one),
      WORD: ([values], { of }) => list(items(values).map((item) => format(`${of}-${item}`) ?? item)),
    },
  });
  // British lists have no comma before "and".
  const lists = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  for (const source of sources) bundle.addResource(new FluentResource(source));

  function pattern(key: string) {
    const [id, attribute] = key.split('.');
    const message = bundle.getMessage(id);
    return attribute ? message?.attributes[attribute] : message?.value;
  }

  function format(key: string): string | undefined {
    const found = pattern(key);
    if (found != null) return bundle.formatPattern(found, current, []);
    return Object.hasOwn(words, key) ? words[key] : undefined;
  }

  function has(key: string): boolean {
    return Object.hasOwn(words, key) || pattern(key) != null;
  }

  function seat(index: number): string {
    return isolated(name?.(index) ?? format('officer') ?? `#${index}`);
  }

  function list(all: readonly string[]): string {
    return lists.format(all);
  }

  function say(key: string, args?: Args | null): string {
    const given = Object.entries({ ...args, ...(args as Translated | null)?.translations?.[language] });
    current = Object.fromEntries(given.map(([arg, value]) => [arg, variable(value)]));
    return format(key) ?? [key, ...given.map(([arg, value]) => `${arg}=${value}`)].join(' ');
  }

  return Object.assign(say, { has, seat, list });
}

/** A team's name is its members' names, joined by an ampersand. */
function isPlural(names: string[]): boolean {
  return names.length > 1 || names.some((name) => name.includes(' & '));
}

function variable(value: unknown): FluentVariable {
  if (Array.isArray(value)) return value.map(variable).join(ITEM_SEPARATOR);
  return typeof value === 'number' ? value : isolated(String(value ?? 'none'));
}

function items(value: unknown): string[] {
  const text = String(value instanceof FluentType ? value.value : value);
  return text.split(ITEM_SEPARATOR).filter(Boolean);
}
