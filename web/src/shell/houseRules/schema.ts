// As much of JSON Schema as msgspec writes for an option.

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  items?: Schema | false;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
}

/** Follows a reference, and passes over the null of an optional value. */
export function resolved(schema: Schema, root: Schema): Schema {
  const { $ref, anyOf, ...own } = schema;
  const other = $ref ? root.$defs?.[$ref.split('/').at(-1)!] : anyOf?.find(({ type }) => type !== 'null');
  return other ? { ...resolved(other, root), ...own } : schema;
}

/** The named parts of a record or a pair. Other values have none. */
export function partsOf(schema: Schema): [key: string, schema: Schema][] {
  return Object.entries(schema.properties ?? schema.prefixItems ?? {});
}

export function withPart(whole: unknown, key: string, part: unknown): unknown {
  return Array.isArray(whole) ? whole.with(Number(key), part) : { ...(whole as object), [key]: part };
}

/** What a new entry starts as. */
export function blank(given: Schema, root: Schema): unknown {
  const schema = resolved(given, root);
  if ('default' in schema) return schema.default;
  if (schema.enum) return schema.enum[0];
  if (schema.prefixItems) return schema.prefixItems.map((part) => blank(part, root));
  if (schema.type === 'object')
    return Object.fromEntries(partsOf(schema).map(([key, part]) => [key, blank(part, root)]));
  if (schema.type === 'integer' || schema.type === 'number') return schema.minimum ?? 0;
  return schema.type === 'array' ? [] : schema.type === 'boolean' ? false : '';
}

/** Whatever the order of a record's keys. */
export function same(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  const theirs = new Map(Object.entries(b));
  const ours = Object.entries(a);
  return ours.length === theirs.size && ours.every(([key, value]) => same(value, theirs.get(key)));
}
