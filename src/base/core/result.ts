export interface Refused<R> {
  readonly ok: false;
  readonly refusal: R;
}

/** A value, or the reason why the rules give none. Exceptions are for bugs. */
export type Result<T, R> = { readonly ok: true; readonly value: T } | Refused<R>;

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function refuse<const R>(refusal: R): Refused<R> {
  return { ok: false, refusal };
}

/** For a value whose absence would be a bug. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
