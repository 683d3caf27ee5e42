import type { Command } from "commander";
import { count } from "../base/words/numbers";
import { capital, plain } from "../base/words/phrase";
import { harmlessJson, shownName } from "../base/words/shown-name";
import { groupsOf } from "../might/files/lists/groups";
import { readWarband } from "../might/files/lists/read";
import { DEFAULT_OPTIONS } from "../might/rules/options";
import { pointsOf, warbandProblems, type Warband } from "../might/rules/warband";
import { warbandProblem } from "../might/words/set-up-refusals";
import { printable, readInput, report } from "./input";

const ILLEGAL = 1;
const UNREADABLE = 2;

export function addWarbandCommand(program: Command): void {
  program
    .command("warband")
    .summary("read a warband and check that it is legal")
    .description(
      "Read a warband from JSON, CSV, TSV, .xlsx, .ods or a typed list, and check it.\n" +
        "Exits 0 when it is legal, 1 when it is illegal, and 2 when it can't be read.",
    )
    .argument("<file>", "the file to read, or - for standard input")
    .option("--json", "print JSON")
    // A mistyped command must not pass for an illegal warband.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : UNREADABLE))
    .action(check);
}

/** A sentence for each way in which it breaks the default limits. */
export function whyIllegal(warband: Warband): string[] {
  return warbandProblems(warband, DEFAULT_OPTIONS).map((each) => plain(warbandProblem(each).phrase));
}

function summary(warband: Warband, problems: readonly string[]): string {
  const size = `${count(warband.fighters.length, "fighter")}, ${count(pointsOf(warband, DEFAULT_OPTIONS), "point")}`;
  return [
    `${shownName(warband.name)}: ${size}, ${problems.length === 0 ? "legal" : "not legal"}`,
    ...groupsOf(warband).map(
      ({ fighter, count: number }) =>
        `  ${number} x ${shownName(fighter.name)} (${capital(fighter.class)} M${fighter.might})`,
    ),
    ...problems,
  ]
    .map(printable)
    .join("\n");
}

async function check(file: string, options: { readonly json?: true }): Promise<void> {
  const read = await readInput(file, readWarband);
  if (!read.ok) {
    for (const { line, message } of read.refusal.problems) report("error", file, line, message);
    process.exitCode = UNREADABLE;
    return;
  }

  const { warband, notes } = read.value;
  for (const { line, text } of notes) report("note", file, line, text);
  const problems = whyIllegal(warband);
  const legal = problems.length === 0;
  const fighters = warband.fighters.map((each) => ({
    name: each.name,
    class: capital(each.class),
    might: each.might,
  }));
  const verdict = {
    name: warband.name,
    points: pointsOf(warband, DEFAULT_OPTIONS),
    legal,
    problems,
    fighters,
  };
  console.log(options.json ? harmlessJson(verdict) : summary(warband, problems));
  if (!legal) process.exitCode = ILLEGAL;
}
