// What the commands that play games have in common.
import { InvalidArgumentError, Option, type Command } from "commander";
import { availableParallelism } from "node:os";
import { causeOf } from "../base/core/result";
import { printable } from "./input";

export function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function rulesOption(): Option {
  return new Option(
    "--rules <file>",
    "house rules: a ready-made set such as club, or a file (default: a warband's own, or the author's)",
  );
}

export function seedOption(): Option {
  return new Option("--seed <number>", "the same seed gives the same games")
    .argParser(whole(0, 0xffff_ffff))
    .default(1);
}

export function workersOption(): Option {
  return new Option("--workers <number>", "how many threads")
    .argParser(whole(1, 256))
    .default(availableParallelism());
}

/** What `act` throws is a message for the user. */
export function reporting<Flags>(
  act: (flags: Flags) => Promise<void>,
): (flags: Flags, command: Command) => Promise<void> {
  return (flags, command) =>
    act(flags).catch((error: unknown) => command.error(printable(`error: ${causeOf(error)}`)));
}
