import { ok, refuse } from "../../core/result";
import { perSide, SIDES, type Side } from "../../core/side";
import { CENTRE } from "./board";
import { optionsOutOfBounds } from "./options";
import { happened, type Verdict } from "./outcome";
import type { SetupRefusal } from "./refusal";
import { terrainProblems } from "./room";
import type { Fighter, Setup, State } from "./state";
import { warbandProblems, type Warband } from "./warband";

/** Every reason why this game can't be played. */
export function setupRefusals({ options, battlefield, warbands }: Setup): SetupRefusal[] {
  const refusals: SetupRefusal[] = optionsOutOfBounds(options).map((option) => ({
    code: "bad-option",
    option,
  }));
  for (const side of SIDES) {
    const problems = warbandProblems(warbands[side], options.points);
    if (problems.length > 0) refusals.push({ code: "bad-warband", side, problems });
  }
  const problems = terrainProblems(battlefield.terrain);
  if (problems.length > 0) refusals.push({ code: "bad-terrain", problems });
  return refusals;
}

export function start(setup: Setup): Verdict {
  const [refusal] = setupRefusals(setup);
  return refusal ? refuse(refusal) : ok(happened(openingState(setup)));
}

/** The table before the first roll-off, whether or not the set-up is legal. */
export function openingState({ options, battlefield, players, warbands }: Setup): State {
  return {
    options,
    ground: battlefield.ground,
    terrain: battlefield.terrain,
    names: perSide((side) => ({ player: players[side], warband: warbands[side].name })),
    fighters: SIDES.flatMap((side) => muster(warbands[side], side)),
    shrines: [CENTRE],
    edges: null,
    fate: perSide(() => options.startingFate),
    round: 0,
    step: { kind: "roll-off-due" },
  };
}

function muster({ fighters }: Warband, side: Side): Fighter[] {
  return fighters.map((recruit, index) => {
    const namesakes = fighters.flatMap(({ name }, place) => (name === recruit.name ? [place] : []));
    return {
      id: `${side.toLowerCase()}${index + 1}`,
      side,
      name: recruit.name,
      number: namesakes.length > 1 ? namesakes.indexOf(index) + 1 : null,
      icon: recruit.icon ?? null,
      class: recruit.class,
      cost: recruit.might,
      might: recruit.might,
      at: null,
      activated: false,
      defending: false,
    };
  });
}
