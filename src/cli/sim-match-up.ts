import { existsSync } from "node:fs";
import { deepEqual } from "../base/core/equal";
import type { Level } from "../base/core/level";
import type { Result } from "../base/core/result";
import type { Note, Unreadable } from "../base/files/lists/lines";
import { quoted } from "../base/files/problem";
import { count } from "../base/words/numbers";
import { plain } from "../base/words/phrase";
import { COMPANY, FORCES, LEGION } from "../grid/content/forces";
import { MAPS } from "../grid/content/maps";
import { GRID_SETUP } from "../grid/content/setup";
import { readForce } from "../grid/files/lists/read";
import type { Force } from "../grid/rules/force";
import { setupRefusals } from "../grid/rules/start";
import { explainSetup } from "../grid/words/refusals";
import type { MatchUp, MightMatchUp, Two } from "../lab/content/experiment";
import { versionFor } from "../might/content/club";
import { breachesOf } from "../might/content/fitting";
import { both } from "../lab/run/game/series";
import { gridMatchUp, mightMatchUp } from "../lab/run/match-ups";
import { AUTHORS_RULES } from "../might/content/house-rules";
import { DRAGON_TEMPLE, INVADERS, WARBANDS } from "../might/content/warbands";
import { rulesOf } from "../might/files/carried-rules";
import { readWarband } from "../might/files/lists/read";
import { defaultOptions, type HouseRules, type Options } from "../might/rules/options";
import type { Warband } from "../might/rules/warband";
import { warbandProblem } from "../might/words/set-up-refusals";
import { located, printable, readInput, report } from "./input";
import { given, readGivenRules, type GivenRules } from "./rules";

export interface MatchUpFlags {
  readonly game: "might" | "grid";
  readonly a?: string;
  readonly b?: string;
  readonly bots: readonly [Level, Level];
  readonly missions?: true;
  readonly rules?: string;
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

async function warbandFor(name: string | undefined, usual: Warband, rules?: HouseRules): Promise<Warband> {
  if (name === undefined) return usual;
  const ready = WARBANDS.find(({ id }) => id === name);
  return (ready ?? (await fromFile(name, WARBANDS, (bytes, file) => readWarband(bytes, file, rules))))
    .warband;
}

/** Those that either warband was built for. */
function carriedBy(armies: Two<Warband>, names: Two<string>): GivenRules | null {
  const [first, second] = both((which) => rulesOf(armies[which]));
  if (first && second && !deepEqual(first.options, second.options))
    throw new Error(
      `${names[0]} was built for the rules ${quoted(first.name)}, and ${names[1]} for ${quoted(second.name)}, ` +
        `which differ. Choose the rules with --rules.`,
    );
  const rules = first ?? second;
  if (!rules) return null;
  console.error(
    printable(`note: Playing by the rules ${quoted(rules.name)}, which ${names[first ? 0 : 1]} carries.`),
  );
  return given(rules);
}

function checkOneInput({ a, b, rules }: Pick<MatchUpFlags, "a" | "b" | "rules">): void {
  if ([a, b, rules].filter((file) => file === "-").length > 1)
    throw new Error("Only one of --a, --b and --rules can be read from standard input.");
}

function withMissions({ rules: { options }, setsRounds }: GivenRules): Options {
  if (options.missions !== "none") return options;
  const { missions, rounds } = defaultOptions("competitive");
  if (!setsRounds) return { ...options, missions, rounds };
  if (options.rounds !== rounds)
    console.error(
      `note: The rules set ${count(options.rounds, "round")}, so missions don't make it ${rounds}.`,
    );
  return { ...options, missions };
}

/** With the rules that were chosen or carried, if any. Throws as `matchUpFor` does. */
export async function mightMatchUpFor(
  flags: Omit<MatchUpFlags, "game" | "bots">,
): Promise<{ readonly matchUp: MightMatchUp; readonly rules: HouseRules | null }> {
  checkOneInput(flags);
  const { a, b, missions, rules: file } = flags;
  const chosen = file === undefined ? null : await readGivenRules(file);
  const named = [
    await warbandFor(a, DRAGON_TEMPLE, chosen?.rules),
    await warbandFor(b, INVADERS, chosen?.rules),
  ] as const;
  const names = [a ?? DRAGON_TEMPLE.name, b ?? INVADERS.name] as const;
  const rules = chosen ?? carriedBy(named, names);
  const inForce = rules ?? given(AUTHORS_RULES.rules);
  const options = missions ? withMissions(inForce) : inForce.rules.options;
  // A file is played as it is written, even if it copies a ready warband.
  const isReady = (army: Warband): boolean => WARBANDS.some(({ warband }) => warband === army);
  const armies = both((which) => (isReady(named[which]) ? versionFor(named[which], options) : named[which]));
  const under = rules ? ` under the rules ${quoted(rules.rules.name)}` : "";
  const illegal = ([0, 1] as const).flatMap((which) => {
    const problems = breachesOf(armies[which], options, which).map((each) =>
      plain(warbandProblem(each).phrase),
    );
    if (options.traits && !armies[which].trait) problems.push("With traits on, the warband must take one.");
    return problems.length > 0 ? `${names[which]} is not a legal warband${under}. ${problems.join(" ")}` : [];
  });
  if (illegal.length > 0) throw new Error(illegal.join(" "));
  return { matchUp: mightMatchUp(armies, options), rules: rules?.rules ?? null };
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
export async function matchUpFor(flags: MatchUpFlags): Promise<MatchUp> {
  const { game, a, b, bots, missions, rules } = flags;
  if (game === "might") return { ...(await mightMatchUpFor(flags)).matchUp, bots };
  checkOneInput(flags);
  if (missions) throw new Error("The grid game has no missions. Leave out --missions.");
  if (rules !== undefined) throw new Error("House rules files are for the Might game. Leave out --rules.");
  return { ...gridMatchUp([await forceFor(a, LEGION), await forceFor(b, COMPANY)]), bots };
}
