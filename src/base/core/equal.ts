import { isEqualWith, isPlainObject, isUndefined, omitBy } from "es-toolkit";

function hasUndefined(value: unknown): boolean {
  return isPlainObject(value) && Object.values(value).includes(undefined);
}

/** Equal as a file would hold them: key order, keys that hold undefined and the sign of zero don't count. */
export function deepEqual(one: unknown, other: unknown): boolean {
  return isEqualWith(one, other, (a: object, b: object) => {
    if (a === b) return true;
    if (!isPlainObject(a) || !isPlainObject(b) || !(hasUndefined(a) || hasUndefined(b))) return undefined;
    return deepEqual(omitBy(a, isUndefined), omitBy(b, isUndefined));
  });
}
