// Questions to ask of a prompt. A board learns what is legal from these, never from the rules.
import type { Offer, OneOf, Prompt } from '../shell/wire.gen';

export type { Offer, Prompt };
/** Unlike an interface, such a type can be passed as a message's arguments. */
type Plain<T> = { [Key in keyof T]: T[Key] };

export type Field = Plain<Offer['fields'][string]>;
export type Value = OneOf['values'][number];
export type Move = { verb: string } & Record<string, unknown>;

type Source = Prompt | readonly Offer[] | null | undefined;
type Some = Record<string, unknown>;

export function allows(field: Field, value: unknown): boolean {
  const within = (size: number) => 'min' in field && size >= field.min && size <= field.max;
  switch (field.kind) {
    case 'one_of':
      return field.values.includes(value as Value);
    case 'range':
      return Number.isInteger(value) && within(value as number);
    case 'text':
      return typeof value === 'string' && within([...value].length);
    case 'some_of':
      return (
        Array.isArray(value) &&
        within(value.length) &&
        value.every((item) => count(value, item) <= count(field.values, item))
      );
    case 'split':
      return (
        Array.isArray(value) &&
        value.length === field.caps.length &&
        value.every((part, index) => Number.isInteger(part) && part >= 0 && part <= field.caps[index]) &&
        sum(value) === field.total
      );
  }
}

/** The offers of this verb that allow the given values. Fields left out may be anything. */
export function offersOf(source: Source, verb: string, some: Some = {}): Offer[] {
  const offers = !source ? [] : 'offers' in source ? source.offers : source;
  return offers.filter(
    (offer) =>
      offer.verb === verb &&
      Object.entries(some).every(
        ([name, value]) => name in offer.fields && allows(offer.fields[name], value),
      ),
  );
}

export function can(source: Source, verb: string, some: Some = {}): boolean {
  return offersOf(source, verb, some).length > 0;
}

/** Whether a whole move is on offer. */
export function legal(source: Source, { verb, ...fields }: Move): boolean {
  const size = Object.keys(fields).length;
  return offersOf(source, verb, fields).some((offer) => Object.keys(offer.fields).length === size);
}

/** Every value that a field may take, over all the offers that fit. */
export function valuesOf<T = Value>(source: Source, verb: string, name: string, some: Some = {}): T[] {
  const all = offersOf(source, verb, some).flatMap(({ fields: { [name]: field } }): Value[] => {
    if (!field || field.kind === 'text') return [];
    if (field.kind !== 'range') return field.values;
    return Array.from({ length: field.max - field.min + 1 }, (_, index) => field.min + index);
  });
  return [...new Set(all)] as T[];
}

/** A field of the first offer that fits, if it is of this kind. */
export function fieldOf<Kind extends Field['kind']>(
  source: Source,
  verb: string,
  name: string,
  kind: Kind,
  some: Some = {},
): Extract<Field, { kind: Kind }> | undefined {
  return offersOf(source, verb, some)
    .map((offer) => offer.fields[name])
    .find((field): field is Extract<Field, { kind: Kind }> => field?.kind === kind);
}

/** Where a control for this field starts. */
export function initial(field: Field): unknown {
  switch (field.kind) {
    case 'one_of':
      return field.values.length === 1 ? field.values[0] : undefined;
    case 'some_of':
      return [];
    case 'range':
      return field.min;
    case 'split':
      return field.caps.map(() => 0);
    case 'text':
      return '';
  }
}

export function count<T>(items: readonly T[], wanted: T): number {
  return items.filter((item) => item === wanted).length;
}

export function sum(parts: readonly number[]): number {
  return parts.reduce((total, part) => total + part, 0);
}
