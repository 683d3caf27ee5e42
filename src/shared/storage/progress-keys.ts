// Apart from the store, so that the home screen need not load that before there is any progress.

export const PREFIX = "might-and-fate/progress/";

export function hasStars(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(`${PREFIX}stars/`));
  } catch {
    // The Learn screen says that it could not be read.
    return false;
  }
}
