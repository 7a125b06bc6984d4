import { t } from '../../text';
import { address } from '../../ui/address';
import type { Failure, Problem } from '../wire.gen';
import { dropKey, ownerKey } from './ownerKey';

export class Refusal extends Error {
  readonly code: string;
  readonly key: string;
  readonly args: Problem['args'];

  constructor({
    code,
    message = code,
    key = `error-${code}`,
    args = {},
  }: Partial<Problem> & { code: string }) {
    super(message);
    this.code = code;
    this.key = key;
    this.args = args;
  }
}

interface Call {
  method?: string;
  token?: string | null;
  body?: unknown;
  headers?: Record<string, string>;
}

/** An error in the reader's language. */
export function explain(error: unknown): string {
  if (!(error instanceof Error) && !(error && typeof error === 'object' && 'code' in error))
    return String(error);
  const { code = 'broken', key = `error-${code}`, args, message } = error as Partial<Problem>;
  return t.has(key) ? t(key, args) : (message ?? code);
}

export function route(path: string): string {
  return address(`api/page/${path}`);
}

export async function request(path: string, call: Call = {}): Promise<Response> {
  const { method, token, body, headers } = call;
  const key = ownerKey();
  const offline = new Refusal({ code: 'offline', message: 'The server does not answer.' });
  const response = await fetch(route(path), {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      ...(body !== undefined && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { 'X-Owner-Key': key }),
      ...headers,
    },
  }).catch(() => Promise.reject(offline));
  if (response.ok) return response;
  // A proxy's own error page is not JSON.
  const failure: Failure | null = await response.json().catch(() => null);
  if (key && failure?.error?.code === 'bad_key') {
    dropKey(key);
    return request(path, call);
  }
  throw failure?.error ? new Refusal(failure.error) : offline;
}

export async function api<T>(path: string, call?: Call): Promise<T> {
  return (await request(path, call)).json();
}

/** `crypto.randomUUID` is withheld on plain HTTP. */
export function freshKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
}
