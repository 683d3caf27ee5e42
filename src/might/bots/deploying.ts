import { bestOf } from "../../base/core/bot";
import type { Random } from "../../base/core/dice";
import { must } from "../../base/core/result";
import { opponent, type Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import { deploymentFor } from "../content/placing";
import { freshTurn } from "../rules/activation";
import { BOARD_SIZE, fromEdge } from "../rules/board";
import { radiusOf } from "../rules/classes";
import { fighterOf, findStanding, gapBetween, standing, withFighter } from "../rules/fighters";
import { planPlace, undeployed } from "../rules/set-up";
import { shrinesReached } from "../rules/shrines";
import type { Standing, State } from "../rules/state";
import { attacksOpen } from "../rules/targets";
import { dangerTo } from "./danger";
import { forecastFor } from "./forecast";
import { groundValue } from "./ground";
import { betweenShrines } from "./spots";
import { MASTER_WEIGHTS } from "./weights";

const PASSES = 2;
const TRIES = 40;
/** A fighter that is hemmed in wastes its first actions. */
const ELBOW_ROOM = 0.4;
/** The share of a shot on offer, and of the danger, that outlasts the first moves. */
const LASTING = 0.5;

function placed(state: State, places: Record<string, Point>): State {
  return Object.entries(places).reduce(
    (table, [id, at]) => withFighter(table, { ...fighterOf(table, id), at }),
    state,
  );
}

function bestPlace(state: State, fighter: Standing, random: Random): Standing {
  const { side } = fighter;
  const edge = must(state.edges, "edges")[side];
  const forecast = forecastFor(state, side, MASTER_WEIGHTS);
  const [ground, danger] = [groundValue(forecast, fighter), dangerTo(forecast, fighter)];
  const friends = standing(state, side).filter(({ id }) => id !== fighter.id);
  const paying = shrinesReached(state, friends);
  const radius = radiusOf(fighter);
  const tries = Array.from({ length: TRIES }, (): Standing => {
    // Mostly near the front.
    const back = random() * random() * (state.options.deployDepth - 2 * radius);
    return {
      ...fighter,
      at: fromEdge(
        edge,
        radius + random() * (BOARD_SIZE - 2 * radius),
        state.options.deployDepth - radius - back,
      ),
    };
  })
    .concat(betweenShrines(state, fighter).map((at) => ({ ...fighter, at })))
    .filter(
      (spot) => planPlace(state, spot).ok && friends.every((friend) => gapBetween(spot, friend) > ELBOW_ROOM),
    );

  function valueOf(spot: Standing): number {
    const fate = shrinesReached(state, [spot]).filter((number) => !paying.includes(number)).length;
    const shots = attacksOpen(state, freshTurn(state, spot, 1)).map(({ target, needs, melee }) => {
      const enemy = findStanding(state, target);
      return enemy.ok ? forecast.prospect(spot, enemy.value, needs, 0, melee) : 0;
    });
    return (
      fate * forecast.stakes.fate + ground(spot) + LASTING * Math.max(0, ...shots) - LASTING * danger(spot)
    );
  }
  return bestOf([fighter, ...tries], valueOf) ?? fighter;
}

/** Begins with the usual line, and moves one fighter after another to where round 1 looks best for it. */
export function studiedDeployment(state: State, side: Side, random: Random): Record<string, Point> {
  const enemy = opponent(side);
  const facing =
    undeployed(state, enemy).length > 0 ? placed(state, deploymentFor(state, enemy, random)) : state;
  let table = { ...placed(facing, deploymentFor(state, side, random)), round: 1 };
  for (let pass = 0; pass < PASSES; pass++)
    for (const fighter of standing(table, side))
      table = withFighter(table, bestPlace(table, fighter, random));
  return Object.fromEntries(standing(table, side).map(({ id, at }) => [id, at]));
}
