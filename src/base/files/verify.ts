// Opening a record trusts its patches. This runs the rules instead.
import { deepEqual } from "../core/equal";
import type { Game, GameTypes } from "../core/game";
import { must, refuse, type Result } from "../core/result";
import { appended, openMatch, play, stateOf, type Match } from "../match/match";
import { diff, patched } from "../match/patch";
import { isSetting, type GameRecord, type Played } from "../match/record";
import { isFields } from "./format";
import { recordBody } from "./record";
import { recordFlaw, type GameSchemas } from "./record-check";

export type Fault<G extends GameTypes> =
  | { readonly code: "refused"; readonly refusal: G["refusal"]; readonly view: G["state"] }
  | { readonly code: "dice-count"; readonly recorded: number; readonly due: number }
  | { readonly code: "faces"; readonly recorded: readonly number[]; readonly due: readonly number[] }
  /** `path` leads to the first value in which the record and the rules differ. */
  | { readonly code: "outcome"; readonly path: string };

interface Failure<G extends GameTypes> {
  /** Its place among the commands that stood when it was played, from 1. */
  readonly number: number;
  /** Its place in the record's entries, from 1. */
  readonly entry: number;
  readonly command: G["command"];
  readonly fault: Fault<G>;
}

function playAgain<G extends GameTypes>(
  game: Game<G>,
  match: Match<G>,
  { command, faces, loaded = 0, real, events, patch }: Played<G>,
): Result<Match<G>, Fault<G>> {
  const before = stateOf(match);
  const due = game.diceFor(before, command);
  const keyed = real && due === faces.length ? faces.slice(loaded) : [];
  const played = play(game, match, command, false, keyed);
  if (!played.ok)
    return refuse({ code: "refused", refusal: played.refusal, view: game.view(before, "spectator") });
  if (due !== faces.length) return refuse({ code: "dice-count", recorded: faces.length, due });

  const { entry, state } = must(played.value.moments.at(-1), "command just played");
  if (!deepEqual(faces, entry.faces)) return refuse({ code: "faces", recorded: faces, due: entry.faces });
  const [difference] = diff(
    { state: patched(before, patch), events, loaded },
    { state, events: entry.events, loaded: entry.loaded ?? 0 },
  );
  return difference ? refuse({ code: "outcome", path: difference.path.join(".") }) : played;
}

/** Plays every command of a well-formed record again, undone or not, and gives the first that fails. */
export function verify<G extends GameTypes>(game: Game<G>, record: GameRecord<G>): Failure<G> | null {
  let match: Match<G> = { record: { ...record, entries: [] }, moments: [] };
  for (const [index, entry] of record.entries.entries()) {
    if (entry.kind !== "command") {
      match = appended(match, entry, isSetting(entry) ? match.moments : match.moments.slice(0, entry.to));
      continue;
    }
    const played = playAgain(game, match, entry);
    if (!played.ok) {
      const number = match.moments.length + 1;
      return { number, entry: index + 1, command: entry.command, fault: played.refusal };
    }
    match = played.value;
  }
  return null;
}

/** Of a record that is damaged at an entry, the game before it, and whether that entry is a command. */
export function soundPart<G extends GameTypes>(
  schemas: GameSchemas<G>,
  data: unknown,
): { readonly match: Match<G>; readonly atCommand: boolean } | null {
  const body = recordBody(schemas, data);
  const index = body.ok ? recordFlaw(schemas, body.value)?.entry : undefined;
  if (!body.ok || index === undefined) return null;
  const record = body.value as unknown as GameRecord<G>;
  const damaged: unknown = record.entries[index];
  return {
    match: openMatch({ ...record, entries: record.entries.slice(0, index) }),
    atCommand: isFields(damaged) && damaged.kind === "command",
  };
}

/** False for a game that begins from a prepared position. */
export function opensAsSetUp<G extends GameTypes>(game: Game<G>, { setup, opening }: GameRecord<G>): boolean {
  const started = game.start(setup);
  return started.ok && deepEqual(opening, started.value);
}
