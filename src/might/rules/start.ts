import { sideColours } from "../../base/core/colours";
import { numbered, type Numbered } from "../../base/core/numbering";
import { must, ok, refuse } from "../../base/core/result";
import { perSide, SIDES } from "../../base/core/side";
import { CENTRE, EDGES } from "./board";
import { profileOf, radiusOf, type Profile } from "./classes";
import { optionProblems } from "./option-bounds";
import { pointsFor, startingFateFor, type Options } from "./options";
import { happened, type Verdict } from "./outcome";
import type { SetupRefusal } from "./refusal";
import { isPromisedRoom, roomToDeploy, terrainProblems } from "./room";
import type { Fighter, Setup, State } from "./state";
import { isWaivable, warbandProblems, type Recruit } from "./warband";

/** Every reason why this game can't be played. */
export function setupRefusals({ options, battlefield, warbands }: Setup): SetupRefusal[] {
  const refusals: SetupRefusal[] = optionProblems(options).map((problem) => ({
    code: "bad-option",
    problem,
  }));
  for (const side of SIDES) {
    const problems = warbandProblems(warbands[side], options, pointsFor(options, side)).filter(
      (problem) => !(options.waiveLimits && isWaivable(problem)),
    );
    if (problems.length > 0) refusals.push({ code: "bad-warband", side, problems });
    if (options.traits && !warbands[side].trait) refusals.push({ code: "no-trait", side });
  }
  const problems = terrainProblems(battlefield.terrain);
  if (problems.length > 0) refusals.push({ code: "bad-terrain", problems });
  return refusals.length > 0 ? refusals : tooLargeToDeploy({ options, battlefield, warbands });
}

/** H2. */
export function tooLargeToDeploy({ options, battlefield, warbands }: Omit<Setup, "players">): SetupRefusal[] {
  return SIDES.flatMap((side) => {
    const radii = warbands[side].fighters.map((recruit) =>
      radiusOf({ profile: profileFor(recruit, options) }),
    );
    if (isPromisedRoom(radii, options)) return [];
    const edge = EDGES.find((each) => !roomToDeploy(battlefield.terrain, each, radii, options));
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

/** The table before the first roll-off, whether or not the set-up is legal. The rules must have every class named. */
export function openingState({ options, battlefield, players, warbands }: Setup): State {
  return {
    options,
    ground: battlefield.ground,
    terrain: battlefield.terrain,
    names: perSide((side) => ({ player: players[side], warband: warbands[side].name })),
    colours: sideColours(perSide((side) => warbands[side].colour)),
    traits: perSide((side) => (options.traits ? (warbands[side].trait ?? null) : null)),
    fighters: SIDES.flatMap((side) =>
      numbered(warbands[side].fighters, side).map((each) => enlist(each, options)),
    ),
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

function profileFor(recruit: Recruit, options: Options): Profile {
  return must(profileOf(options, recruit.class), "class");
}

function enlist({ member: recruit, ...called }: Numbered<Recruit>, options: Options): Fighter {
  const profile = profileFor(recruit, options);
  return {
    ...called,
    name: recruit.name,
    icon: recruit.icon ?? profile.icon,
    ...(recruit.photo !== undefined && { photo: recruit.photo }),
    class: recruit.class,
    profile,
    cost: recruit.might,
    might: recruit.might,
    at: null,
    activated: false,
    defending: false,
  };
}
