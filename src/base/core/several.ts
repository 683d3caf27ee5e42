export function several<const T>(count: number, member: T): T[] {
  return Array.from({ length: count }, () => member);
}
