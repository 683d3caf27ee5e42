import { sideColours } from "../../base/core/colours";
import { perSide } from "../../base/core/side";
import { count } from "../../base/words/numbers";
import { capital, phrase, saying, type Saying } from "../../base/words/phrase";
import { shownName } from "../../base/words/shown-name";
import { sideNamed } from "../../base/words/sides";
import {
  CLASS_BOUNDS,
  MAX_ADDED_CLASSES,
  MAX_CLASS_NAME,
  NEEDS_BOUNDS,
  OPTION_BOUNDS,
  type Bounds,
  type OptionProblem,
} from "../rules/option-bounds";
import { DEFAULT_OPTIONS } from "../rules/options";
import type { SetupRefusal } from "../rules/refusal";
import { SHRINE_SPACING } from "../rules/shrines";
import type { Setup, State } from "../rules/state";
import type { TerrainProblem } from "../rules/terrain";
import type { WarbandProblem } from "../rules/warband";
import { departure, ruleInForce } from "./citing";
import { CLASS_FIELD_LABELS, OPTION_WORDS } from "./options";

function limitRule(option: "maxFighters" | "maxRare" | "minBasicPercent", limit: number): string {
  return ruleInForce("M2", { ...DEFAULT_OPTIONS, [option]: limit }, option);
}

export function warbandProblem(problem: WarbandProblem): Saying {
  switch (problem.code) {
    case "bad-might": {
      const given = Number.isFinite(problem.might) ? `, not ${problem.might}` : "";
      return saying(
        "M1",
        phrase`${shownName(problem.name) || "A fighter"} needs a whole number of 1 or more for Might${given}.`,
      );
    }
    case "no-such-class":
      return saying("H2", phrase`These rules have no class called “${shownName(capital(problem.class))}”.`);
    case "no-fighters":
      return saying("M2", "A warband needs at least one fighter.");
    case "too-many-fighters":
      return saying(
        limitRule("maxFighters", problem.limit),
        phrase`There are ${problem.fighters} fighters, and the most allowed is ${problem.limit}.`,
      );
    case "over-points":
      return saying(
        "M2",
        phrase`The warband costs ${problem.points} points, ${problem.points - problem.limit} over the limit of ${problem.limit}.`,
      );
    case "too-many-rare":
      return saying(
        limitRule("maxRare", problem.limit),
        phrase`There ${problem.rare === 1 ? "is" : "are"} ${count(problem.rare, "Rare fighter")}, and the most allowed is ${problem.limit}.`,
      );
    case "too-few-basic":
      return saying(
        limitRule("minBasicPercent", problem.percent),
        phrase`At least ${problem.percent === 50 ? "half" : `${problem.percent}% of`} the fighters must be Basic: that takes ${problem.needed}, and the warband has ${problem.basic || "none"}.`,
      );
  }
}

export function terrainProblem(problem: TerrainProblem): Saying {
  switch (problem.code) {
    case "unsound-piece":
      return saying(
        "M7",
        phrase`Terrain piece ${problem.piece + 1} must be a circle, or a polygon with no dents.`,
      );
    case "centre-covered":
      return saying("M7", "Impassable terrain covers the centre, where shrine 1 stands.");
    case "no-room-for-shrines":
      return saying(
        "M7",
        phrase`Impassable terrain leaves too little room for ${DEFAULT_OPTIONS.shrineCount} shrines over ${SHRINE_SPACING}″ apart.`,
      );
    case "no-room-to-deploy":
      return saying(
        "M7",
        phrase`Impassable terrain leaves too little room for ${count(DEFAULT_OPTIONS.maxFighters, "fighter")} on the ${problem.edge} edge.`,
      );
  }
}

export function mustBe(label: string, { least, most, whole }: Bounds): string {
  return `${label} must be a ${whole ? "whole " : ""}number from ${least} to ${most}.`;
}

export function optionProblem(problem: OptionProblem): Saying {
  const { label, rule } = OPTION_WORDS[problem.option];
  const say = (text: string): Saying => saying(rule, text);
  switch (problem.code) {
    case "out-of-bounds":
      return say(mustBe(label, OPTION_BOUNDS[problem.option]));
    case "bad-needs":
      return say(mustBe(`Row ${problem.row + 1} of the attack table`, NEEDS_BOUNDS));
    case "even-mirrored":
      return say(
        `Mirrored shrines come in pairs round the centre's, so their number must be odd, not ${problem.shrines}.`,
      );
    case "too-many-classes":
      return say(`There are ${problem.added} added classes, and the most allowed is ${MAX_ADDED_CLASSES}.`);
    case "bad-class-id":
      return say(
        `The id “${shownName(problem.id)}” must be in lower case, begin with a letter or digit, and have at most ${MAX_CLASS_NAME} characters.`,
      );
    case "bad-class-name":
      return say(`The class “${shownName(problem.id)}” needs a name of 1 to ${MAX_CLASS_NAME} characters.`);
    case "class-out-of-bounds":
      return say(
        mustBe(
          `${CLASS_FIELD_LABELS[problem.field]} for “${shownName(problem.id)}”`,
          CLASS_BOUNDS[problem.field],
        ),
      );
  }
}

export function setupSayings(
  refusal: SetupRefusal,
  state: Pick<State, "names" | "colours" | "options">,
): Saying[] {
  switch (refusal.code) {
    case "bad-option":
      return [optionProblem(refusal.problem)];
    case "bad-warband":
      return refusal.problems
        .map(warbandProblem)
        .map((said) => saying(said.rule, phrase`${sideNamed(state, refusal.side)}: ${said.phrase}`));
    case "no-trait":
      return [
        saying("M36", phrase`${sideNamed(state, refusal.side)}: with traits on, the warband must take one.`),
      ];
    case "too-large-to-deploy":
      return [
        saying(
          departure(state.options, "deployDepth", "classes", "maxFighters", "maxRare") ? "H2" : "M9",
          phrase`${sideNamed(state, refusal.side)}: the warband is too large to deploy on the ${refusal.edge} edge.`,
        ),
      ];
    case "bad-terrain":
      return refusal.problems.map(terrainProblem);
  }
}

/** One saying for each problem. */
export function explainSetup(refusal: SetupRefusal, { options, players, warbands }: Setup): Saying[] {
  return setupSayings(refusal, {
    options,
    names: perSide((side) => ({ player: players[side], warband: warbands[side].name })),
    colours: sideColours(perSide((side) => warbands[side].colour)),
  });
}
