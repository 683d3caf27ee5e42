/** A value that replaces whatever stands at a path. With no value, the key is removed. */
export interface Change {
  readonly path: readonly (string | number)[];
  readonly value?: unknown;
}

export type Patch = readonly Change[];

type Branch = Readonly<Record<string | number, unknown>>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/** A key may be any text, even the name of something that every object inherits. */
function own(branch: Branch, key: string | number): unknown {
  return Object.hasOwn(branch, key) ? branch[key] : undefined;
}

function sameOutline(before: Branch, after: Branch): boolean {
  if (Array.isArray(before) && Array.isArray(after)) return before.length === after.length;
  return !Array.isArray(before) && !Array.isArray(after) && before.kind === after.kind;
}

/** States share whatever did not change, so comparing by identity keeps this cheap. */
export function diff(before: unknown, after: unknown, path: Change["path"] = []): Change[] {
  if (before === after) return [];
  if (after === undefined) return [{ path }];
  if (!isBranch(before) || !isBranch(after) || !sameOutline(before, after)) return [{ path, value: after }];
  const keys = Array.isArray(after) ? [...after.keys()] : [...new Set([before, after].flatMap(Object.keys))];
  return keys.flatMap((key) => diff(own(before, key), own(after, key), [...path, key]));
}

function changed(target: unknown, change: Change, depth: number): unknown {
  const key = change.path[depth];
  if (key === undefined) return change.value;
  if (!isBranch(target)) throw new Error(`Nothing to change at ${change.path.join(".")}`);
  const value = changed(own(target, key), change, depth + 1);
  if (Array.isArray(target)) return target.with(Number(key), value);
  const { [key]: _removed, ...rest } = target;
  return value === undefined ? rest : { ...target, [key]: value };
}

/** Throws if the patch was not made from such a state. */
export function patched<State>(state: State, patch: Patch): State {
  return patch.reduce<unknown>((target, change) => changed(target, change, 0), state) as State;
}
