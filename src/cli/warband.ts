import type { Command } from "commander";
import { count } from "../base/words/numbers";
import { capital, plain } from "../base/words/phrase";
import { harmlessJson, shownName } from "../base/words/shown-name";
import { optionsFor } from "../might/files/carried-rules";
import { groupsOf } from "../might/files/lists/groups";
import { readWarband } from "../might/files/lists/read";
import type { HouseRules } from "../might/rules/options";
import { pointsOf, warbandProblems, type Warband } from "../might/rules/warband";
import { className } from "../might/words/classes";
import { warbandProblem } from "../might/words/set-up-refusals";
import { printable, readInput, report } from "./input";
import { readRules, READY_RULES_IDS } from "./rules";

const ILLEGAL = 1;
const UNREADABLE = 2;

interface Flags {
  readonly json?: true;
  readonly rules?: string;
}

export function addWarbandCommand(program: Command): void {
  program
    .command("warband")
    .summary("read a warband and check that it is legal")
    .description(
      "Read a warband from JSON, CSV, TSV, .xlsx, .ods or a typed list, and check it.\n" +
        "Exits 0 when it is legal, 1 when it is illegal, and 2 when it can't be read.",
    )
    .argument("<file>", "the file to read, or - for standard input")
    .option(
      "--rules <file>",
      `judge it by a house-rules file, or one of ${READY_RULES_IDS} (default: those it carries, or the author's)`,
    )
    .option("--json", "print JSON")
    // A mistyped command must not pass for an illegal warband.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : UNREADABLE))
    .action(check);
}

/** A sentence for each way in which it breaks the limits of its own rules, or of these. */
export function whyIllegal(warband: Warband, options = optionsFor(warband)): string[] {
  return warbandProblems(warband, options).map((each) => plain(warbandProblem(each).phrase));
}

function summary(warband: Warband, problems: readonly string[]): string {
  const options = optionsFor(warband);
  const under = warband.rules ? ` under ${shownName(warband.rules.name)}` : "";
  const size = `${count(warband.fighters.length, "fighter")}, ${count(pointsOf(warband, options), "point")}`;
  return [
    `${shownName(warband.name)}: ${size}, ${problems.length === 0 ? "legal" : "not legal"}${under}`,
    ...groupsOf(warband).map(
      ({ fighter, count: number }) =>
        `  ${number} x ${shownName(fighter.name)} (${className(fighter.class, options)} M${fighter.might})`,
    ),
    ...problems,
  ]
    .map(printable)
    .join("\n");
}

async function check(file: string, options: Flags): Promise<void> {
  let rules: HouseRules | undefined;
  try {
    if (file === "-" && options.rules === "-")
      throw new Error("Only one of the warband and its rules can come from standard input.");
    if (options.rules !== undefined) rules = await readRules(options.rules);
  } catch (error) {
    // Any other failure exits with 1, which here means an illegal warband.
    console.error(printable(`error: ${error instanceof Error ? error.message : String(error)}`));
    process.exitCode = UNREADABLE;
    return;
  }
  const read = await readInput(file, (bytes, name) => readWarband(bytes, name, rules));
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
    points: pointsOf(warband, optionsFor(warband)),
    legal,
    problems,
    fighters,
  };
  console.log(options.json ? harmlessJson(verdict) : summary(warband, problems));
  if (!legal) process.exitCode = ILLEGAL;
}
