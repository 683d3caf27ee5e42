import { sideColours } from "../../base/core/colours";
import { numbered, type Numbered } from "../../base/core/numbering";
import { ok, refuse } from "../../base/core/result";
import { perSide, SIDES } from "../../base/core/side";
import { CENTRE, EDGES } from "./board";
import { radiusOf } from "./classes";
import { optionsOutOfBounds, pointsFor, startingFateFor } from "./options";
import { happened, type Verdict } from "./outcome";
import type { SetupRefusal } from "./refusal";
import { packZone, terrainProblems } from "./room";
import type { Fighter, Setup, State } from "./state";
import { isWaivable, warbandProblems, type Recruit } from "./warband";

/** Every reason why this game can't be played. */
export function setupRefusals({ options, battlefield, warbands }: Setup): SetupRefusal[] {
  const refusals: SetupRefusal[] = optionsOutOfBounds(options).map((option) => ({
    code: "bad-option",
    option,
  }));
  for (const side of SIDES) {
    const problems = warbandProblems(warbands[side], pointsFor(options, side)).filter(
      (problem) => !(options.waiveLimits && isWaivable(problem)),
    );
    if (problems.length > 0) refusals.push({ code: "bad-warband", side, problems });
    if (options.traits && !warbands[side].trait) refusals.push({ code: "no-trait", side });
  }
  const problems = terrainProblems(battlefield.terrain);
  if (problems.length > 0) refusals.push({ code: "bad-terrain", problems });
  return refusals.length === 0 && options.waiveLimits
    ? tooLargeToDeploy({ battlefield, warbands })
    : refusals;
}

/** M7 promises room only for a warband within the limits. */
function tooLargeToDeploy({
  battlefield,
  warbands,
}: Pick<Setup, "battlefield" | "warbands">): SetupRefusal[] {
  return SIDES.flatMap((side) => {
    const radii = warbands[side].fighters.map(radiusOf);
    const edge = EDGES.find((each) => !packZone(battlefield.terrain, each, radii));
    return edge ? [{ code: "too-large-to-deploy", side, edge }] : [];
  });
}

export function start(setup: Setup): Verdict {
  const [refusal] = setupRefusals(setup);
  if (refusal) return refuse(refusal);
  const state = openingState(setup);
  const taken = SIDES.flatMap((side) => {
    const trait = state.traits[side];
    return trait ? [{ kind: "trait-taken", side, trait } as const] : [];
  });
  return ok(happened(state, ...taken));
}

/** The table before the first roll-off, whether or not the set-up is legal. */
export function openingState({ options, battlefield, players, warbands }: Setup): State {
  return {
    options,
    ground: battlefield.ground,
    terrain: battlefield.terrain,
    names: perSide((side) => ({ player: players[side], warband: warbands[side].name })),
    colours: sideColours(perSide((side) => warbands[side].colour)),
    traits: perSide((side) => (options.traits ? (warbands[side].trait ?? null) : null)),
    fighters: SIDES.flatMap((side) => numbered(warbands[side].fighters, side).map(enlist)),
    shrines: [CENTRE],
    looted: [],
    missions: [],
    control: { last: perSide(() => []), twice: perSide(() => []) },
    edges: null,
    fate: perSide((side) => startingFateFor(options, side)),
    round: 0,
    step: { kind: "roll-off-due" },
  };
}

function enlist({ member: recruit, ...called }: Numbered<Recruit>): Fighter {
  return {
    ...called,
    name: recruit.name,
    icon: recruit.icon ?? null,
    ...(recruit.photo !== undefined && { photo: recruit.photo }),
    class: recruit.class,
    cost: recruit.might,
    might: recruit.might,
    at: null,
    activated: false,
    defending: false,
  };
}
