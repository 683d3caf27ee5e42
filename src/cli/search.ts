// What `fair` and `improve` have in common.
import { InvalidArgumentError, type Command } from "commander";
import type { MightMatchUp } from "../lab/content/experiment";
import type { Searching } from "../lab/run/search/search";
import { WARBANDS } from "../might/content/warbands";
import type { HouseRules } from "../might/rules/options";
import { reporting, rulesOption, seedOption, workersOption } from "./flags";
import { printable } from "./input";
import { withPlayAll } from "./play-all";
import { RULES_HELP } from "./rules";
import { fileToSave } from "./save-file";
import { idsOf, mightMatchUpFor } from "./sim-match-up";

interface Flags {
  readonly a?: string;
  readonly b?: string;
  readonly rules?: string;
  readonly seed: number;
  readonly workers: number;
  readonly save?: string;
  readonly json?: true;
}

export interface Answer {
  /** Scores of `--a`. */
  readonly before: number;
  readonly after: number;
  /** What a person is told. */
  readonly lines: readonly string[];
  /** What a script's user must be told too. */
  readonly caveat: string | null;
  /** The text of the file to save. */
  readonly file: string;
}

interface Search {
  /** What `--a` and `--save` are, for the help. */
  readonly first: string;
  readonly saves: string;
  readonly budget: number;
  /** `rules` is null for the author's. */
  readonly find: (matchUp: MightMatchUp, searching: Searching, rules: HouseRules | null) => Promise<Answer>;
}

function parseFile(text: string): string {
  if (text.trim() !== "" && text !== "-") return text;
  throw new InvalidArgumentError("Give the name of a file.");
}

/** Rewrites the line, on a terminal only. */
function showProgress(line: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  // A line that wrapped could not be rewritten.
  stderr.write(`\r${printable(line).slice(0, (stderr.columns || 80) - 1)}`);
  stderr.clearLine(1);
}

async function run({ budget, find }: Search, flags: Flags): Promise<void> {
  const { matchUp, rules } = await mightMatchUpFor(flags);
  const save = flags.save === undefined ? null : fileToSave(flags.save);
  let games = 0;
  let doing = "";
  const onGame = (): void => showProgress(`${++games} of at most ${budget} games. ${doing}`);
  const { before, after, lines, caveat, file } = await withPlayAll(
    { workers: flags.workers, onGame },
    (play) => find(matchUp, { seed: flags.seed, play, stage: (stage) => void (doing = stage) }, rules),
  ).finally(() => showProgress(""));

  try {
    save?.(file);
  } finally {
    // Told even if the disk has filled meanwhile, and only afterwards since a closed pipe ends the process.
    if (flags.json && caveat) console.error(printable(`note: ${caveat}`));
    console.log(flags.json ? JSON.stringify({ before, after, games }) : lines.map(printable).join("\n"));
  }
}

export function asSearch(command: Command, search: Search): void {
  command
    .option("--a <warband>", `${search.first}: a ready-made one, or a file (default: the first below)`)
    .option("--b <warband>", "its enemy (default: the second below)")
    .addOption(rulesOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .option("--save <file>", `write ${search.saves}`, parseFile)
    .option("--json", "print JSON: the score of --a before and after, and the games played")
    .addHelpText("after", `\nWarbands: ${idsOf(WARBANDS)}\n${RULES_HELP}`)
    .action(reporting((flags: Flags) => run(search, flags)));
}
