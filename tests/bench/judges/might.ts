import { pick, type Random } from "../../../src/base/core/dice";
import { perSide, type Side } from "../../../src/base/core/side";
import { mightJudge } from "../../../src/might/bots/master/master";
import { veteran } from "../../../src/might/bots/veteran";
import { DENSITIES, generateBattlefield, type Density } from "../../../src/might/content/generator";
import { randomWarband } from "../../../src/might/content/random-warband";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/might/content/warbands";
import { mightRecords } from "../../../src/might/records";
import { standing } from "../../../src/might/rules/fighters";
import type { Might } from "../../../src/might/rules/game";
import { DEFAULT_OPTIONS, defaultOptions, type Options } from "../../../src/might/rules/options";
import { shrinesReached } from "../../../src/might/rules/shrines";
import type { Setup } from "../../../src/might/rules/state";
import { scoreOf } from "../../../src/might/rules/victory";
import type { Warband } from "../../../src/might/rules/warband";
import { randomList, randomRules } from "../../might/rules/random-rules";
import { TRICKS } from "./might-tricks";
import type { Subject } from "./subject";

function tableOf(options: Options, list: () => Warband, density: Density, random: Random): Setup {
  const battlefield = generateBattlefield({ seed: Math.floor(random() * 0x1_0000_0000), density });
  return { options, battlefield, players: { A: "", B: "" }, warbands: perSide(list) };
}

/** Half are the builder's random warbands with secret missions, and half any legal lists under random house rules. */
function randomTable(random: Random): Setup {
  const missions = random() < 0.5;
  const options = missions ? defaultOptions("competitive") : randomRules(random);
  const list = () => (missions ? randomWarband(random) : randomList(options, random));
  const setup = tableOf(options, list, pick(DENSITIES, random), random);
  return mightRecords.game.start(setup).ok ? setup : randomTable(random);
}

function equalTable(random: Random): Setup {
  const warband = pick([DRAGON_TEMPLE, INVADERS], random);
  return tableOf(DEFAULT_OPTIONS, () => warband, "normal", random);
}

export const MIGHT: Subject<Might> = {
  arena: mightRecords,
  judge: mightJudge,
  veteran,
  matches: {
    random: { games: 400, setup: randomTable, enemy: veteran, least: 0.7 },
    ...Object.fromEntries(
      Object.entries(TRICKS).map(([name, enemy]) => [
        name,
        { games: 60, setup: equalTable, enemy, least: 0.75 },
      ]),
    ),
  },
  heldOut: randomTable,
  moment(state) {
    if (state.step.kind !== "activate") return null;
    const holdings = (side: Side) => {
      const fighters = standing(state, side);
      const might = fighters.reduce((sum, each) => sum + each.might, 0);
      return [scoreOf(state)[side], might, fighters.length, shrinesReached(state, fighters).length];
    };
    const theirs = holdings("B");
    return { round: state.round, leads: holdings("A").map((ours, n) => ours - theirs[n]!) };
  },
};
