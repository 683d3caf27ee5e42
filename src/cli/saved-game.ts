// Reads a saved game for a command, and plays it through to check it.
import { ok, refuse, type Result } from "../base/core/result";
import type { Problem } from "../base/files/problem";
import { gameNamedIn, openRecord, recordIn, type GameRecords } from "../base/files/record";
import { opensAsSetUp, soundPart, verify, type Fault } from "../base/files/verify";
import { stateOf, wasEdited, type Match } from "../base/match/match";
import { count } from "../base/words/numbers";
import { plain } from "../base/words/phrase";
import type { Named } from "../base/words/sides";
import { gridRecords } from "../grid/records";
import { mightRecords } from "../might/records";
import { readInput, report } from "./input";

const GAMES: readonly [GameRecords<Named>, ...GameRecords<Named>[]] = [mightRecords, gridRecords];

export const FILE_HELP = "a game downloaded from the app, or - for standard input";

export interface SavedGame {
  readonly checker: GameRecords<Named>;
  readonly match: Match<Named>;
  readonly notes: readonly string[];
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

export function checkedGame(contents: Uint8Array | string): Result<SavedGame, string> {
  const data = recordIn(contents);
  if (!data.ok) return refuse(data.refusal.message);
  const checker = gameNamedIn(data.value, GAMES, ({ game }) => game.id);
  const match = openRecord(checker.schemas, data.value);
  if (!match.ok) return refuse(whyUnopened(checker, data.value, match.refusal));
  const failure = firstFailure(checker, match.value);
  if (failure !== null) return refuse(failure);
  return ok({ checker, match: match.value, notes: notesOn(checker, match.value) });
}

/** Reports its notes. Null, once the cause is reported and the exit status set, if the file is refused. */
export async function readGame(file: string): Promise<SavedGame | null> {
  const checked = await readInput(file, (bytes) => Promise.resolve(checkedGame(bytes)));
  if (!checked.ok) {
    const { refusal } = checked;
    report(
      "error",
      file,
      null,
      typeof refusal === "string" ? refusal : refusal.problems.map(({ message }) => message).join(" "),
    );
    process.exitCode = 1;
    return null;
  }
  for (const note of checked.value.notes) report("note", file, null, note);
  return checked.value;
}
