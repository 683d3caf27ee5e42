import type { Command } from "commander";
import { ok, type Result } from "../base/core/result";
import type { PerSide, Side } from "../base/core/side";
import { stateOf } from "../base/match/match";
import { count } from "../base/words/numbers";
import { sideName, type Sides } from "../base/words/sides";
import { printable } from "./input";
import { checkedGame, FILE_HELP, readGame, type SavedGame } from "./saved-game";

type Winner = Side | "draw" | null;

interface Checked {
  readonly verdict: { readonly winner: Winner; readonly score: PerSide<number>; readonly commands: number };
  readonly sides: Sides;
  readonly notes: readonly string[];
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .summary("check a saved game against the rules, and print its result")
    .description(
      "Play every command of a saved game again, and print the winner, the score and the number of commands.\n" +
        "Exits 1, naming the first command that fails, unless the whole game follows the rules.",
    )
    .argument("<file>", FILE_HELP)
    .option("--json", "print JSON")
    .action(replay);
}

function resultOf({ checker, match, notes }: SavedGame): Checked {
  const view = checker.game.view(stateOf(match), "spectator");
  const verdict = {
    winner: checker.winner(view),
    score: checker.score(view),
    commands: match.moments.length,
  };
  return { verdict, sides: view, notes };
}

export function checkFile(contents: Uint8Array | string): Result<Checked, string> {
  const saved = checkedGame(contents);
  return saved.ok ? ok(resultOf(saved.value)) : saved;
}

function summary({ verdict: { winner, score, commands }, sides }: Checked): string {
  const ending =
    winner === null ? "Unfinished" : winner === "draw" ? "A draw" : `Victory to ${sideName(sides, winner)}`;
  return printable(
    `${ending}: ${sideName(sides, "A")} ${score.A}, ${sideName(sides, "B")} ${score.B}. ${count(commands, "command")} checked.`,
  );
}

async function replay(file: string, { json }: { readonly json?: true }): Promise<void> {
  const saved = await readGame(file);
  if (!saved) return;
  const checked = resultOf(saved);
  console.log(json ? JSON.stringify(checked.verdict) : summary(checked));
}
