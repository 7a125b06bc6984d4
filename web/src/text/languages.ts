import LOADERS from 'virtual:words';

export const LANGUAGES = Object.keys(LOADERS);

/** The first of these that the page speaks, or else English. `de-AT` counts as `de`. */
export function bestLanguage(wishes: readonly string[]): string {
  return (
    wishes.flatMap((wish) => [wish, wish.split('-')[0]]).find((code) => LANGUAGES.includes(code)) ?? 'en'
  );
}

/** As its own speakers call it. */
export function languageName(code: string): string {
  return new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
}
