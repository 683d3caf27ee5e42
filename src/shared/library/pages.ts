/** It fills whole rows of one, two, three or four cards. */
export const PAGE_SIZE = 12;

/** The nearest page that there is, since a deletion may have emptied the last. Pages count from 0. */
export function pageWithin(page: number, total: number): number {
  return Math.max(0, Math.min(page, Math.ceil(total / PAGE_SIZE) - 1));
}

export function onPage<T>(all: readonly T[], page: number): T[] {
  const first = pageWithin(page, all.length) * PAGE_SIZE;
  return all.slice(first, first + PAGE_SIZE);
}
