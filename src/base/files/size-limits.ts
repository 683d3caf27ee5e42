const MAX_ITEMS = 2000;
const MAX_KEYS = 400;
const MAX_DEPTH = 32;

/**
 * Whether a value is far wider or deeper than a game ever makes one. A patch copies each branch on its
 * path, so bounding them keeps reading linear. Branches in `passed` are not walked again.
 */
export function exceedsSizeLimits(value: unknown, passed?: WeakSet<object>, depth = 0): boolean {
  if (typeof value !== "object" || value === null || passed?.has(value)) return false;
  const parts: unknown[] = Object.values(value);
  if (depth > MAX_DEPTH || parts.length > (Array.isArray(value) ? MAX_ITEMS : MAX_KEYS)) return true;
  if (parts.some((part) => exceedsSizeLimits(part, passed, depth + 1))) return true;
  passed?.add(value);
  return false;
}
