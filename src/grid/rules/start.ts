import { sideColours } from "../../base/core/colours";
import { numbered } from "../../base/core/numbering";
import { ok, refuse } from "../../base/core/result";
import { perSide, SIDES } from "../../base/core/side";
import { forceProblems } from "./force";
import { deploymentSquares, indexOf, isOnMap, MAX_SIZE, MIN_SIZE, stepsAway, type GridMap } from "./map";
import { optionsOutOfBounds } from "./options";
import { around } from "./square";
import type { MapProblem, Setup, SetupRefusal, State, Verdict } from "./types";

/** Every reason why no game could be played on this map. */
export function mapProblems(map: GridMap): MapProblem[] {
  if (!Number.isInteger(map.size) || map.size < MIN_SIZE || map.size > MAX_SIZE)
    return [{ code: "bad-size" }];
  const painted = new Set<number>();
  for (const square of [...map.walls, ...map.cover, ...map.objectives]) {
    if (!isOnMap(map, square)) return [{ code: "off-map", square }];
    if (painted.has(indexOf(map, square))) return [{ code: "painted-twice", square }];
    painted.add(indexOf(map, square));
  }
  if (map.objectives.length === 0) return [{ code: "no-objectives" }];
  return SIDES.flatMap((side): MapProblem[] => {
    const zone = deploymentSquares(map, side);
    if (zone.length === 0) return [{ code: "no-room", side }];
    const steps = stepsAway(map, zone);
    return map.objectives
      .filter(
        (objective) =>
          !around(objective).some((by) => isOnMap(map, by) && steps[indexOf(map, by)] !== Infinity),
      )
      .map((objective) => ({ code: "out-of-reach", side, objective }));
  });
}

/** Every reason why this game can't be played. */
export function setupRefusals({ options, map, forces }: Setup): SetupRefusal[] {
  const refusals: SetupRefusal[] = optionsOutOfBounds(options).map((option) => ({
    code: "bad-option",
    option,
  }));
  const onMap = mapProblems(map);
  if (onMap.length > 0) refusals.push({ code: "bad-map", problems: onMap });
  for (const side of SIDES) {
    const problems = forceProblems(forces[side]);
    if (problems.length > 0) refusals.push({ code: "bad-force", side, problems });
    const figures = forces[side].figures.length;
    const squares = onMap.length > 0 ? Infinity : deploymentSquares(map, side).length;
    if (figures > squares) refusals.push({ code: "too-large-to-deploy", side, figures, squares });
  }
  return refusals;
}

export function start(setup: Setup): Verdict {
  const [refusal] = setupRefusals(setup);
  return refusal ? refuse(refusal) : ok({ state: openingState(setup), events: [] });
}

/** The board before deployment, whether or not the set-up is legal. */
export function openingState({ options, map, players, forces }: Setup): State {
  return {
    options,
    map,
    names: perSide((side) => ({ player: players[side], warband: forces[side].name })),
    colours: sideColours(perSide((side) => forces[side].colour)),
    figures: SIDES.flatMap((side) =>
      numbered(forces[side].figures, side).map(({ member, ...called }) => ({
        ...member,
        ...called,
        fullLife: member.life,
        at: null,
        activated: false,
      })),
    ),
    points: { A: 0, B: 0 },
    round: 0,
    step: { kind: "deploy", side: "A" },
  };
}
