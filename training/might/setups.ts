import { pick, type Random } from "../../src/base/core/dice";
import { must } from "../../src/base/core/result";
import { perSide } from "../../src/base/core/side";
import { BATTLEFIELDS } from "../../src/might/content/battlefields";
import { CLUB_RULES, versionFor } from "../../src/might/content/club";
import { DENSITIES, generateBattlefield } from "../../src/might/content/generator";
import { randomWarband } from "../../src/might/content/random-warband";
import { WARBANDS } from "../../src/might/content/warbands";
import { might } from "../../src/might/rules/game";
import { defaultOptions, type Options } from "../../src/might/rules/options";
import type { Setup } from "../../src/might/rules/state";
import type { Warband } from "../../src/might/rules/warband";
import { randomList, randomRules } from "../../tests/might/rules/random-rules";

const READY = WARBANDS.map(({ warband }) => warband);

function rulesAndLists(random: Random, withMissions: number): [Options, () => Warband] {
  const kind = random();
  const missions: Options["missions"] =
    random() < withMissions ? pick(["competitive", "competitive", "themed"] as const, random) : "none";
  const usual = { ...defaultOptions(missions), traits: random() < 0.25 };
  if (kind < 0.35) {
    const authors = random() < 0.5 ? READY.slice(0, 2) : READY.slice(0, 2).reverse();
    return [{ ...usual, traits: false }, () => must(authors.pop(), "warband")];
  }
  if (kind < 0.45) return [usual, () => pick(READY.slice(0, 2), random)];
  if (kind < 0.53) return [usual, () => pick(READY, random)];
  if (kind < 0.6) return [usual, () => randomWarband(random)];
  if (kind < 0.68) return [usual, () => randomList(usual, random)];
  const club = { ...CLUB_RULES.options, missions, rounds: usual.rounds };
  if (kind < 0.74)
    return [club, () => (random() < 0.5 ? versionFor(pick(READY, random), club) : randomList(club, random))];
  const sometimes = (values: readonly number[], otherwise: number): number =>
    random() < 0.25 ? pick(values, random) : otherwise;
  const rules = randomRules(random);
  const options = {
    ...rules,
    missions,
    standardVp: random() < 0.3,
    range: random() < 0.15 ? pick([4, 6, 8], random) : rules.range,
    points: sometimes([30, 50, 70, 150], rules.points),
    rounds: sometimes([2, 3, 5, 6], usual.rounds),
    startingFate: sometimes([0, 2, 10], rules.startingFate),
    killVp: sometimes([0, 1, 3, 4], rules.killVp),
    fateVp: sometimes([0, 1, 2], rules.fateVp),
    shrineReach: sometimes([2, 4], rules.shrineReach),
  };
  return [
    { ...options, surcharge: options.points < 70 ? 0 : options.surcharge },
    () => randomList(options, random),
  ];
}

/** The author's game most of all, and then any lists, ground, missions and house rules. */
export function variedSetup(random: Random, withMissions = 0.18): Setup {
  const [rules, list] = rulesAndLists(random, withMissions);
  const seed = Math.floor(random() * 0x1_0000_0000);
  const ground = random();
  const setup: Setup = {
    // A handicap shows the same match from ahead and from behind.
    options: random() < 0.3 ? { ...rules, startingFateA: Math.floor(random() * 15) } : rules,
    battlefield:
      ground < 0.1
        ? pick(BATTLEFIELDS, random).battlefield
        : generateBattlefield({ seed, density: ground < 0.5 ? "normal" : pick(DENSITIES, random) }),
    players: { A: "", B: "" },
    warbands: perSide(list),
  };
  return might.start(setup).ok ? setup : variedSetup(random, withMissions);
}
