import { scriptedDice, seededDice } from "../core/dice";
import type { Game, GameTypes } from "../core/game";
import { ok, type Result } from "../core/result";
import { diceOf, nextDice } from "./dice";
import { standingEntries } from "./history";
import { diff, patched } from "./patch";
import { isSetting, type DiceMode, type Entry, type GameRecord, type Played } from "./record";

/** A command that still stands, with the state that it led to. */
export interface Moment<G extends GameTypes> {
  readonly entry: Played<G>;
  readonly state: G["state"];
  /** The faces rolled so far, this command's included. */
  readonly rolled: number;
}

export interface Match<G extends GameTypes> {
  readonly record: GameRecord<G>;
  readonly moments: readonly Moment<G>[];
}

export function stateOf<G extends GameTypes>({ record, moments }: Match<G>): G["state"] {
  return moments.at(-1)?.state ?? record.opening.state;
}

export function startMatch<G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
  { id, seed }: { readonly id: string; readonly seed: number },
): Result<Match<G>, G["refusal"]> {
  const opening = game.start(setup);
  if (!opening.ok) return opening;
  const record: GameRecord<G> = {
    id,
    game: game.id,
    revision: game.revision,
    dice: { mode: "seeded", seed },
    setup,
    opening: opening.value,
    entries: [],
  };
  return ok({ record, moments: [] });
}

/** Runs no rule, so a game opens whole even after one has been corrected. Throws if a patch doesn't fit. */
export function openMatch<G extends GameTypes>(record: GameRecord<G>): Match<G> {
  const moments: Moment<G>[] = [];
  for (const entry of record.entries) {
    if (isSetting(entry)) continue;
    if (entry.kind === "command") {
      const before = moments.at(-1);
      moments.push({
        entry,
        state: patched(before?.state ?? record.opening.state, entry.patch),
        rolled: (before?.rolled ?? 0) + entry.faces.length,
      });
    } else if (entry.to < moments.length) {
      moments.length = entry.to;
    } else {
      throw new Error(`No command ${entry.to + 1} to undo`);
    }
  }
  return { record, moments };
}

/** Loaded dice are rolled first, and then the `real` faces if there are any, or else the seed's. */
export function play<G extends GameTypes>(
  game: Game<G>,
  match: Match<G>,
  command: G["command"],
  automatic = false,
  real: readonly number[] = [],
): Result<Match<G>, G["refusal"]> {
  const before = stateOf(match);
  const rolled = match.moments.at(-1)?.rolled ?? 0;
  const next = nextDice(match);
  const dice =
    real.length > 0 ? scriptedDice(real) : seededDice(diceOf(match.record).seed, rolled + next.length);
  const faces: number[] = [];
  const outcome = game.apply(before, command, () => {
    const face = next[faces.length] ?? dice();
    faces.push(face);
    return face;
  });
  if (!outcome.ok) return outcome;
  const { state, events } = outcome.value;
  const patch = diff(before, state);
  const loaded = Math.min(next.length, faces.length);
  const entry: Played<G> = {
    kind: "command",
    command,
    faces,
    ...(loaded > 0 && { loaded }),
    ...(real.length > 0 && faces.length > loaded && { real: true }),
    events,
    patch,
    ...(automatic && { automatic }),
    ...(game.reveals(events, state) && { revealing: true }),
  };
  return ok(appended(match, entry, [...match.moments, { entry, state, rolled: rolled + faces.length }]));
}

/** The next rolls show these faces. An empty list unloads the dice. */
export function withNextDice<G extends GameTypes>(match: Match<G>, faces: readonly number[]): Match<G> {
  if (faces.length === 0 && nextDice(match).length === 0) return match;
  return appended(match, { kind: "load", faces }, match.moments);
}

export function withDiceMode<G extends GameTypes>(match: Match<G>, mode: DiceMode): Match<G> {
  const { mode: before, seed } = diceOf(match.record);
  return mode === before ? match : appended(match, { kind: "dice", mode, seed }, match.moments);
}

export function withHint<G extends GameTypes>(match: Match<G>): Match<G> {
  return appended(match, { kind: "hint" }, match.moments);
}

export type Signature = Pick<Played<GameTypes>, "computer" | "why">;

/** Marks the latest command as the computer's. */
export function signed<G extends GameTypes>(match: Match<G>, signature: Signature): Match<G> {
  const { record, moments } = match;
  const last = moments.at(-1);
  if (!last || last.entry !== record.entries.at(-1)) return match;
  const entry = { ...last.entry, ...signature };
  return {
    record: { ...record, entries: record.entries.with(-1, entry) },
    moments: moments.with(-1, { ...last, entry }),
  };
}

export function appended<G extends GameTypes>(
  { record }: Match<G>,
  entry: Entry<G>,
  moments: readonly Moment<G>[],
): Match<G> {
  return { record: { ...record, entries: [...record.entries, entry] }, moments };
}

function isEdit({ command, loaded = 0 }: Played<GameTypes>): boolean {
  return loaded > 0 || (command as { readonly kind?: unknown }).kind === "edit";
}

/** Whether an edit or a loaded roll still stands, or loaded dice are waiting. */
export function wasEdited<G extends GameTypes>(record: GameRecord<G>): boolean {
  return (
    standingEntries(record).some((entry) => entry.kind === "command" && isEdit(entry)) ||
    nextDice({ record }).length > 0
  );
}
