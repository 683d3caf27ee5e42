import { stringify } from "safe-stable-stringify";

/** The same for values that are `deepEqual`, so that a Map or a Set can look them up. */
export function lookupKey(value: unknown): string {
  return stringify(value) ?? "";
}
