import { existsSync } from "node:fs";
import type { Level } from "../base/core/level";
import type { Result } from "../base/core/result";
import type { Note, Unreadable } from "../base/files/lists/lines";
import { plain } from "../base/words/phrase";
import { COMPANY, FORCES, LEGION } from "../grid/content/forces";
import { MAPS } from "../grid/content/maps";
import { GRID_SETUP } from "../grid/content/setup";
import { readForce } from "../grid/files/lists/read";
import type { Force } from "../grid/rules/force";
import { setupRefusals } from "../grid/rules/start";
import { explainSetup } from "../grid/words/refusals";
import type { MatchUp } from "../lab/content/experiment";
import { gridMatchUp, mightMatchUp } from "../lab/run/match-ups";
import { DRAGON_TEMPLE, INVADERS, WARBANDS } from "../might/content/warbands";
import { readWarband } from "../might/files/lists/read";
import type { Warband } from "../might/rules/warband";
import { located, readInput, report } from "./input";
import { whyIllegal } from "./warband";

export interface MatchUpFlags {
  readonly game: "might" | "grid";
  readonly a?: string;
  readonly b?: string;
  readonly bots: readonly [Level, Level];
  readonly missions?: true;
}

export function idsOf(ready: readonly { readonly id: string }[]): string {
  return ready.map(({ id }) => id).join(", ");
}

async function fromFile<T extends { readonly notes: readonly Note[] }>(
  file: string,
  ready: readonly { readonly id: string }[],
  read: (bytes: Uint8Array, name: string) => Promise<Result<T, Unreadable>>,
): Promise<T> {
  if (file !== "-" && !existsSync(file))
    throw new Error(`"${file}" is neither a file nor one of ${idsOf(ready)}.`);
  const reading = await readInput(file, read);
  if (!reading.ok)
    throw new Error(
      reading.refusal.problems.map(({ line, message }) => located(file, line, message)).join(" "),
    );
  // A line that was passed over may have been meant as a fighter, and would skew every figure.
  for (const { line, text } of reading.value.notes) report("note", file, line, text);
  return reading.value;
}

async function warbandFor(name: string | undefined, usual: Warband): Promise<Warband> {
  if (name === undefined) return usual;
  const { warband } = WARBANDS.find(({ id }) => id === name) ?? (await fromFile(name, WARBANDS, readWarband));
  const problems = whyIllegal(warband);
  if (problems.length > 0) throw new Error(`${name} is not a legal warband. ${problems.join(" ")}`);
  return warband;
}

async function forceFor(name: string | undefined, usual: Force): Promise<Force> {
  if (name === undefined) return usual;
  const { force } = FORCES.find(({ id }) => id === name) ?? (await fromFile(name, FORCES, readForce));
  for (const { map } of MAPS) {
    const setup = { ...GRID_SETUP, map, forces: { A: force, B: force } };
    const [refusal] = setupRefusals(setup);
    if (!refusal) continue;
    const problems = explainSetup(refusal, setup).map(({ phrase }) => plain(phrase));
    throw new Error(`${name} can't play on ${map.name}. ${problems.join(" ")}`);
  }
  return force;
}

/** Throws a message for the user if the flags describe no game that can be played. */
export async function matchUpFor({ game, a, b, bots, missions }: MatchUpFlags): Promise<MatchUp> {
  if (game === "might") {
    const armies = [await warbandFor(a, DRAGON_TEMPLE), await warbandFor(b, INVADERS)] as const;
    return { ...mightMatchUp(armies, missions ? "competitive" : "none"), bots };
  }
  if (missions) throw new Error("The grid game has no missions. Leave out --missions.");
  return { ...gridMatchUp([await forceFor(a, LEGION), await forceFor(b, COMPANY)]), bots };
}
