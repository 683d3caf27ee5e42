import { FACES } from "../../base/core/dice";
import { perSide, type PerSide } from "../../base/core/side";
import { stateOf, wasEdited, type Match, type Moment } from "../../base/match/match";
import { fairMoments, luckOf, ownRoll, rollOffs, type Luck, type Roll } from "../../base/review/luck";
import type { GameReview } from "../../base/review/review";
import { roundsOf, type Round } from "../../base/review/rounds";
import type { Measure } from "../../base/words/review/luck";
import { actionsRolled } from "../rules/activation";
import { isCritical, isHit, sixesIn } from "../rules/attack-table";
import { rolled } from "../rules/die";
import { might, type Might } from "../rules/game";
import { rollsOf } from "../rules/odds";
import { leaderOf } from "../rules/roll-off";
import type { State } from "../rules/state";
import { scoreOf } from "../rules/victory";

function wins(faces: PerSide<number>): PerSide<number> {
  const leader = leaderOf(perSide((side) => rolled(faces[side])));
  return perSide((side) => Number(side === leader));
}

/** The dice as they first fell: what Fate made of them was a choice, and was paid for. */
function rollsIn({ entry, state: { step } }: Moment<Might>): Roll[] {
  return entry.events.flatMap((event) => {
    if (event.kind === "rolled-off") return rollOffs("roll-offs", event.faces, wins);
    if (!("activation" in step)) return [];
    const die = (measure: Measure, face: number, gainOf: (face: number) => number): Roll =>
      ownRoll(measure, step.side, {
        value: gainOf(face),
        odds: FACES.map((each) => ({ value: gainOf(each), chance: 1 / FACES.length })),
      });
    if (event.kind === "activated")
      return [die("actions", event.face, (face) => actionsRolled({ ...step.activation, die: rolled(face) }))];
    if (event.kind !== "attack-rolled") return [];
    const hits = (face: number): number => Number(isHit(rolled(face), event.attack.needs));
    return event.faces.map((face) => die("hits", face, hits));
  });
}

function criticalsIn({ entry, state: { step, options } }: Moment<Might>): Roll[] {
  return entry.events.flatMap((event) => {
    if (event.kind !== "attack-rolled" || !("activation" in step) || !options.criticals) return [];
    const gainOf = (sixes: number): number => Number(isCritical(sixes, options));
    const odds = rollsOf(event.attack.needs, event.faces.length, options).map(({ sixes, chance }) => ({
      value: gainOf(sixes),
      chance,
    }));
    return [ownRoll("criticals", step.side, { value: gainOf(sixesIn(event.faces.map(rolled))), odds })];
  });
}

function luckIn(match: Match<Might>): Luck {
  const moments = fairMoments(match);
  const rolls = [...moments.flatMap(rollsIn), ...moments.flatMap(criticalsIn)];
  return luckOf(["hits", "actions", "roll-offs", "criticals"], rolls);
}

/** Counts the missions that are known today, and leaves the next Fate phase to the next round. */
function scoreAfter({ number, end, beyond }: Round<Might>, today: State): PerSide<number> {
  const early = beyond.flatMap((event) => (event.kind === "fate-gained" ? [event.shrines] : []));
  return scoreOf({
    ...end,
    fate: perSide((side) => early.reduce((fate, shrines) => fate - shrines[side].length, end.fate[side])),
    missions: today.missions.map((mission) => ({
      ...mission,
      ledger: mission.ledger.filter(({ round }) => round <= number),
    })),
  });
}

export function mightReview(match: Match<Might>): GameReview {
  const view = might.view(stateOf(match), "spectator");
  return {
    sides: { names: view.names, colours: view.colours },
    over: view.step.kind === "over",
    terms: { round: "Round", score: "VP" },
    rounds: roundsOf(match).map((round) => ({
      number: round.number,
      from: round.from,
      score: scoreAfter(round, view),
    })),
    secrets: might.hasSecrets(view),
    edited: wasEdited(match.record),
    luck: luckIn(match),
  };
}
