import { expect, test } from "vitest";
import { FACES, pick, seededRandom } from "../../../src/base/core/dice";
import { forecastFor } from "../../../src/might/bots/scorer/forecast";
import { MASTER_WEIGHTS, VETERAN_WEIGHTS } from "../../../src/might/bots/scorer/weights";
import { actionsLeft, turnOf } from "../../../src/might/rules/activation";
import { classesOf, radiusOf } from "../../../src/might/rules/classes";
import { fighterOf, findStanding } from "../../../src/might/rules/fighters";
import { apply } from "../../../src/might/rules/game";
import type { Command } from "../../../src/might/rules/command";
import type { State } from "../../../src/might/rules/state";
import { TRAITS, type Trait } from "../../../src/might/rules/traits";
import { rulesGame } from "../../bench/games/rules-game";
import { allowed, soldier, stateAt } from "../rules/position";
import { randomRules } from "../rules/random-rules";

const sent = (state: State, command: Command, ...faces: number[]) =>
  allowed(apply(state, command, () => faces.shift()!)).state;

/** Each multiset of faces, with its chance. */
function throws(dice: number, least = 1): [number[], number][] {
  if (dice === 0) return [[[], 1]];
  return FACES.filter((face) => face >= least).flatMap((face) =>
    throws(dice - 1, face).map(([rest, chance]): [number[], number] => [
      [face, ...rest],
      (chance * dice) / 6 / (1 + rest.filter((other) => other === face).length),
    ]),
  );
}

function melee(seed: number, trait: Trait): State {
  const random = seededRandom(seed);
  const options = randomRules(random);
  const classes = [...classesOf(options)].reverse().slice(0, 5);
  const [[a, one], [b, other]] = [pick(classes, random), pick(classes, random)];
  const apart = radiusOf({ profile: one }) + radiusOf({ profile: other });
  const might = () => 1 + Math.floor(random() * 12);
  const state = stateAt(
    {
      a1: { class: a, might: might(), at: [12, 12] },
      b1: { class: b, might: might(), cost: 15, at: [12 + apart, 12] },
    },
    { options },
  );
  return { ...state, traits: { A: trait, B: pick(TRAITS, random) } };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  "a strike is priced as the engine plays it, seed %i",
  (seed) => {
    const state = melee(seed, (["bloodthirsty", "disciplined", "swift"] as const)[seed % 3]!);
    const forecast = forecastFor(state, "A", MASTER_WEIGHTS);
    const [attacker, target] = ["a1", "b1"].map((id) => allowed(findStanding(state, id)));
    let played = 0;
    for (const face of FACES) {
      const active = sent(state, { kind: "activate", fighter: "a1" }, face);
      const dice = actionsLeft(allowed(turnOf(active)).activation);
      for (const [faces, chance] of throws(dice)) {
        const after = sent(sent(active, { kind: "attack", target: "b1", dice }, ...faces), {
          kind: "accept",
        });
        const harm = forecast.worth(target!) - forecast.worth(target!, fighterOf(after, "b1").might);
        played += (chance / 6) * (harm + (after.fate.A - state.fate.A) * forecast.stakes.fate);
      }
    }
    expect(played).toBeGreaterThan(0);
    expect(forecast.charge(attacker!, target!)).toBeCloseTo(played, 9);
  },
);

test("two sets of rules in one program don't share their odds", () => {
  const gainUnder = (mightPerHit: number) => {
    const state = stateAt({ a1: soldier(8, [4, 16]), b1: soldier(8, [4, 8]) }, { options: { mightPerHit } });
    return forecastFor(state, "A", VETERAN_WEIGHTS).gain(allowed(findStanding(state, "b1")), 4, 1, false);
  };
  const usual = gainUnder(1);
  expect(gainUnder(10)).toBeGreaterThan(2 * usual);
  expect(gainUnder(1)).toBe(usual);
});

test("every level plays by random rules without a fault", () => {
  const games = [rulesGame(2, "master"), ...Array.from({ length: 16 }, (_, n) => rulesGame(2 * n + (n % 2)))];
  expect(games.flatMap(({ fault }) => fault ?? [])).toEqual([]);
}, 120_000);
