import { causeOf } from "./file-errors";

/** Not 1, which is a verdict on a game or a warband. */
const UNWRITTEN = 2;

/** A reader that leaves early, such as `head`, has all that it wants. */
function isFailure(error: NodeJS.ErrnoException | null): boolean {
  return error !== null && error.code !== "EPIPE";
}

/** `console` ignores a failed write, which would let a command succeed with its answer lost. */
export function failOnLostOutput(): void {
  let lost: Error | null = null;
  const streams = [process.stdout, process.stderr];
  for (const stream of streams)
    stream.on("error", (error: Error) => {
      if (!isFailure(error)) return;
      lost = error;
      process.exit();
    });
  process.once("exit", () => {
    // Help and the version exit at once, before their stream has reported.
    const error = lost ?? streams.map(({ errored }) => errored).find(isFailure);
    if (!error) return;
    console.error(`error: Cannot write the output: ${causeOf(error, "write")}`);
    process.exitCode = UNWRITTEN;
  });
}
