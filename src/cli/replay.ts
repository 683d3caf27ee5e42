import type { Command } from "commander";
import { ok, refuse, type Result } from "../base/core/result";
import type { PerSide, Side } from "../base/core/side";
import type { Problem } from "../base/files/problem";
import { gameNamedIn, openRecord, recordIn, type GameRecords } from "../base/files/record";
import { opensAsSetUp, soundPart, verify, type Fault } from "../base/files/verify";
import { stateOf, wasEdited, type Match } from "../base/match/match";
import { count } from "../base/words/numbers";
import { plain } from "../base/words/phrase";
import { sideName, type Named, type Sides } from "../base/words/sides";
import { gridRecords } from "../grid/records";
import { mightRecords } from "../might/records";
import { printable, readInput, report } from "./input";

type Winner = Side | "draw" | null;

const GAMES: readonly [GameRecords<Named>, ...GameRecords<Named>[]] = [mightRecords, gridRecords];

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
    .argument("<file>", "a game downloaded from the app, or - for standard input")
    .option("--json", "print JSON")
    .action(replay);
}

function cause(checker: GameRecords<Named>, fault: Fault<Named>): string {
  switch (fault.code) {
    case "refused": {
      const { phrase, rule } = checker.explain(fault.refusal, fault.view);
      return `${plain(phrase)}${rule ? ` (${rule})` : ""}`;
    }
    case "dice-count":
      return `It records ${count(fault.recorded, "face")}, but rolls ${fault.due}.`;
    case "faces":
      return `It records a roll of ${fault.recorded.join(", ")}, but the game's dice give ${fault.due.join(", ")}.`;
    case "outcome":
      return `What it records is not what the rules give, at ${fault.path}.`;
  }
}

/** What had to be taken on trust. */
function notesOn({ game }: GameRecords<Named>, { record, moments }: Match<Named>): string[] {
  return [
    !opensAsSetUp(game, record) && "The game begins from a prepared position, not from its set-up.",
    wasEdited(record) && "The game was edited.",
    moments.some(({ entry }) => entry.real) && "Real dice were rolled, and their faces can't be checked.",
    game.hasSecrets(stateOf({ record, moments })) && "The score leaves out missions that are still secret.",
  ].filter((note) => note !== false);
}

function firstFailure(checker: GameRecords<Named>, { record }: Match<Named>): string | null {
  const { game } = checker;
  const failure = verify(game, record);
  if (!failure) return null;
  const { number, entry, command, fault } = failure;
  const revised =
    record.revision === game.revision
      ? ""
      : ` The game began under revision ${record.revision} of the rules, and this is revision ${game.revision}.`;
  return `Command ${number} (${command.kind}, entry ${entry}) fails: ${cause(checker, fault)}${revised}`;
}

/** Damage may be the result of an earlier command that breaks the rules, which is then the one to name. */
function whyUnopened(checker: GameRecords<Named>, data: unknown, { code, message }: Problem): string {
  const sound = code === "damaged" ? soundPart(checker.schemas, data) : null;
  if (!sound) return message;
  const named = sound.atCommand ? `Command ${sound.match.moments.length + 1} fails: ` : "";
  return firstFailure(checker, sound.match) ?? named + message;
}

function check(checker: GameRecords<Named>, data: unknown): Result<Checked, string> {
  const { game } = checker;
  const match = openRecord(checker.schemas, data);
  if (!match.ok) return refuse(whyUnopened(checker, data, match.refusal));
  const failure = firstFailure(checker, match.value);
  if (failure !== null) return refuse(failure);
  const { moments } = match.value;
  const view = game.view(stateOf(match.value), "spectator");
  const verdict = { winner: checker.winner(view), score: checker.score(view), commands: moments.length };
  return ok({ verdict, sides: view, notes: notesOn(checker, match.value) });
}

export function checkFile(contents: Uint8Array | string): Result<Checked, string> {
  const data = recordIn(contents);
  if (!data.ok) return refuse(data.refusal.message);
  return check(
    gameNamedIn(data.value, GAMES, ({ game }) => game.id),
    data.value,
  );
}

function summary({ verdict: { winner, score, commands }, sides }: Checked): string {
  const ending =
    winner === null ? "Unfinished" : winner === "draw" ? "A draw" : `Victory to ${sideName(sides, winner)}`;
  return printable(
    `${ending}: ${sideName(sides, "A")} ${score.A}, ${sideName(sides, "B")} ${score.B}. ${count(commands, "command")} checked.`,
  );
}

async function replay(file: string, { json }: { readonly json?: true }): Promise<void> {
  const checked = await readInput(file, (bytes) => Promise.resolve(checkFile(bytes)));
  if (!checked.ok) {
    const { refusal } = checked;
    report(
      "error",
      file,
      null,
      typeof refusal === "string" ? refusal : refusal.problems.map(({ message }) => message).join(" "),
    );
    process.exitCode = 1;
    return;
  }
  for (const note of checked.value.notes) report("note", file, null, note);
  console.log(json ? JSON.stringify(checked.value.verdict) : summary(checked.value));
}
