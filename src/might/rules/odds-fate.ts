import { FACES } from "../../base/core/dice";
import { damageFrom } from "./attack-table";
import { rolled } from "./die";
import { oddsFrom, type Odds } from "./odds";
import { emptyRoll, faceOf, keyOf, pricesOf, withDie, withReroll, type OpenRoll } from "./odds-open-roll";
import type { Options } from "./options";
import type { Attack, Die } from "./state";

/** What Fate is spent for: the best chance of a kill, or the least Might left on average. */
export type Aim = "kill" | "damage";

export interface FatedOdds extends Odds {
  /** Averages. */
  readonly mightLeft: number;
  readonly fateSpent: number;
}

/** So many dice, or as many as the action die will give once Fate has had its say on that too. */
export type AttackDice = number | ((actionDie: Die) => number);

/** What a choice leads to: one result, or several prospects with their chances. */
interface Prospect {
  readonly kill: number;
  readonly might: number;
  readonly fateLeft: number;
  readonly branches: readonly Branch[];
}

interface Branch {
  readonly chance: number;
  readonly prospect: Prospect;
}

/** Differences smaller than this are rounding. */
const SAME = 1e-12;

function result(might: number, fateLeft: number): Prospect {
  return { kill: Number(might === 0), might, fateLeft, branches: [] };
}

function mixture(branches: readonly Branch[]): Prospect {
  const mean = (figure: "kill" | "might" | "fateLeft"): number =>
    branches.reduce((sum, { chance, prospect }) => sum + chance * prospect[figure], 0);
  return { kill: mean("kill"), might: mean("might"), fateLeft: mean("fateLeft"), branches };
}

function overFaces<T>(faces: readonly T[], then: (face: T) => Prospect): Prospect {
  return mixture(faces.map((face) => ({ chance: 1 / faces.length, prospect: then(face) })));
}

/** The other aim breaks a tie, and then the Fate that is saved. */
function better(aim: Aim, one: Prospect, other: Prospect): Prospect {
  const kill = other.kill - one.kill;
  const damage = (one.might - other.might) / Math.max(1, one.might);
  const gains = [...(aim === "kill" ? [kill, damage] : [damage, kill]), other.fateLeft - one.fateLeft];
  return (gains.find((gain) => Math.abs(gain) > SAME) ?? 0) > 0 ? other : one;
}

/** Prospects share their branches, so each is visited once, after all that lead to it. */
function chancesOf(root: Prospect): Map<number, number> {
  const order = new Set<Prospect>();
  const visit = (prospect: Prospect): void => {
    if (order.has(prospect)) return;
    for (const branch of prospect.branches) visit(branch.prospect);
    order.add(prospect);
  };
  visit(root);
  const reached = new Map([[root, 1]]);
  const chances = new Map<number, number>();
  for (const from of [...order].reverse()) {
    const here = reached.get(from) ?? 0;
    if (from.branches.length === 0) chances.set(from.might, (chances.get(from.might) ?? 0) + here);
    for (const { chance, prospect } of from.branches)
      reached.set(prospect, (reached.get(prospect) ?? 0) + here * chance);
  }
  return chances;
}

/**
 * Gives the exact odds of an attack when up to so much Fate is spent as well as it can be (M11, M12).
 * Ask one function all the questions about one attack, since it remembers what it has worked out.
 */
export function oddsWithFate(
  attack: Pick<Attack, "needs" | "targetMight">,
  options: Options,
  aim: Aim,
): (dice: AttackDice, fate: number) => FatedOdds {
  const faces = FACES.map((face) => faceOf(face, attack.needs, options));
  const best = (choices: readonly Prospect[]): Prospect =>
    choices.reduce((one, other) => better(aim, one, other));
  const played = remembered<Prospect>();
  const dealt = remembered<ReadonlyMap<string, { roll: OpenRoll; chance: number }>>();
  const attacked = remembered<Prospect>();

  /** A raise can always wait until the rerolls are over, so raising is part of accepting. */
  function accept(roll: OpenRoll): Prospect {
    const after = (hits: number): number =>
      damageFrom(attack.targetMight, hits, roll.sixes, options).mightLeft;
    let { hits, fate } = roll;
    let chosen = result(after(hits), fate);
    for (const price of pricesOf(roll)) {
      fate -= price;
      const might = after(++hits);
      if (might < chosen.might) chosen = result(might, fate);
    }
    return chosen;
  }

  function play(roll: OpenRoll): Prospect {
    return played(keyOf(roll), () => {
      const accepted = accept(roll);
      // A reroll costs 1, so it can't better a kill that costs no more.
      if (roll.open.length === 0 || (accepted.might === 0 && accepted.fateLeft >= roll.fate - 1))
        return accepted;
      return better(
        aim,
        accepted,
        overFaces(faces, (face) => play(withReroll(roll, face, options))),
      );
    });
  }

  function rolls(dice: number, fate: number): ReadonlyMap<string, { roll: OpenRoll; chance: number }> {
    return dealt(`${dice} ${fate}`, () => {
      if (dice <= 0) return new Map([["", { roll: emptyRoll(fate), chance: 1 }]]);
      const found = new Map<string, { roll: OpenRoll; chance: number }>();
      for (const before of rolls(dice - 1, fate).values()) {
        for (const face of faces) {
          const roll = withDie(before.roll, face, options);
          const key = keyOf(roll);
          found.set(key, { roll, chance: (found.get(key)?.chance ?? 0) + before.chance / faces.length });
        }
      }
      return found;
    });
  }

  function throwDice(dice: number, fate: number): Prospect {
    return attacked(`${dice} ${fate}`, () =>
      mixture([...rolls(dice, fate).values()].map(({ roll, chance }) => ({ chance, prospect: play(roll) }))),
    );
  }

  function activate(diceFrom: (actionDie: Die) => number, budget: number): Prospect {
    const raised = (face: number, fate: number): Prospect[] =>
      Array.from({ length: fate + 1 }, (_, raises) =>
        throwDice(diceFrom({ ...rolled(face), raises }), fate - raises),
      );
    const reroll = budget > 0 ? [overFaces(FACES, (face) => best(raised(face, budget - 1)))] : [];
    return overFaces(FACES, (face) => best([...raised(face, budget), ...reroll]));
  }

  return (dice, fate) => {
    const prospect = typeof dice === "number" ? throwDice(dice, fate) : activate(dice, fate);
    return {
      ...oddsFrom(chancesOf(prospect), attack.targetMight),
      mightLeft: prospect.might,
      fateSpent: Math.max(0, fate - prospect.fateLeft),
    };
  };
}

function remembered<T>(): (key: string, workOut: () => T) => T {
  const known = new Map<string, T>();
  return (key, workOut) => {
    const value = known.get(key) ?? workOut();
    known.set(key, value);
    return value;
  };
}
