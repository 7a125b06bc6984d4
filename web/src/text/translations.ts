// The twin of Python's `localized`. A view holds every language of a card; a reader gets one.

/** A part of a view, or an event's arguments, that may have its text in other languages too. */
export interface Translated {
  language?: string;
  translations?: Record<string, object>;
}

const originals = new WeakMap<object, object>();

/** Puts all that is translated within a value into one language. What has no translation is not copied. */
export function localizer(language: string): <T>(value: T) => T {
  const done = new WeakMap<object, object>();
  return function localized<T>(value: T): T {
    if (!value || typeof value !== 'object') return value;
    let result = done.get(value);
    if (!result) {
      const fields = { ...value, ...(value as Translated).translations?.[language] };
      const entries = Object.entries(fields).map(([key, item]) => [key, localized(item)] as const);
      if (entries.every(([key, item]) => item === value[key as keyof T])) result = value;
      else result = Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
      done.set(value, result);
      originals.set(result, value);
    }
    return result as T;
  };
}

/** What a `localizer` made this from. */
export function original<T extends object>(value: T): T {
  return (originals.get(value) ?? value) as T;
}

/** For the `lang` of an element that shows this field: undefined where that is the reader's, or unknown. */
export function foreign(text: Translated, field: string, reader: string): string | undefined {
  const { language = 'en', translations } = text;
  return field in (translations?.[reader] ?? {}) || language === reader ? undefined : language || undefined;
}
