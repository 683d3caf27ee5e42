/** A line and column, with which every browser ends a line of a stack trace. */
const FRAME = /:\d+:\d+\)?$/m;

/**
 * Whether our scripts, which are all under `home`, had a part in an uncaught error. Extensions run scripts in the
 * page too, and their faults leave the game as it was. `file` is where the browser says that it was thrown.
 */
export function isOwnError(error: unknown, home: string, file = ""): boolean {
  if (file.startsWith(home)) return true;
  // We throw nothing else.
  if (!(error instanceof Error)) return false;
  const stack = error.stack ?? "";
  // What the browser itself refuses, such as a write to storage, can come with no trace at all.
  return stack.includes(home) || (file === "" && !FRAME.test(stack));
}
