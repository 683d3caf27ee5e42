import { sideColours } from "../../base/core/colours";
import { perSide } from "../../base/core/side";
import { count } from "../../base/words/numbers";
import { phrase, saying, type Saying } from "../../base/words/phrase";
import { shownName } from "../../base/words/shown-name";
import { sideNamed } from "../../base/words/sides";
import { OPTION_BOUNDS, type NumberOption } from "../rules/options";
import type { SetupRefusal } from "../rules/refusal";
import { SHRINE_COUNT, SHRINE_SPACING } from "../rules/shrines";
import type { Setup, State } from "../rules/state";
import type { TerrainProblem } from "../rules/terrain";
import { MAX_FIGHTERS, MAX_RARE, type WarbandProblem } from "../rules/warband";
import { OPTION_WORDS } from "./options";

export function warbandProblem(problem: WarbandProblem): Saying {
  switch (problem.code) {
    case "bad-might": {
      const given = Number.isFinite(problem.might) ? `, not ${problem.might}` : "";
      return saying(
        "M1",
        phrase`${shownName(problem.name) || "A fighter"} needs a whole number of 1 or more for Might${given}.`,
      );
    }
    case "no-fighters":
      return saying("M2", "A warband needs at least one fighter.");
    case "too-many-fighters":
      return saying(
        "M2",
        phrase`There are ${problem.fighters} fighters, and the most allowed is ${MAX_FIGHTERS}.`,
      );
    case "over-points":
      return saying(
        "M2",
        phrase`The warband costs ${problem.points} points, ${problem.points - problem.limit} over the limit of ${problem.limit}.`,
      );
    case "too-many-rare":
      return saying(
        "M2",
        phrase`There are ${problem.rare} Rare fighters, and the most allowed is ${MAX_RARE}.`,
      );
    case "too-few-basic":
      return saying(
        "M2",
        phrase`At least half the fighters must be Basic: that takes ${problem.needed}, and the warband has ${problem.basic || "none"}.`,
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
        phrase`Impassable terrain leaves too little room for ${SHRINE_COUNT} shrines over ${SHRINE_SPACING}″ apart.`,
      );
    case "no-room-to-deploy":
      return saying(
        "M7",
        phrase`Impassable terrain leaves too little room for ${count(MAX_FIGHTERS, "fighter")} on the ${problem.edge} edge.`,
      );
  }
}

function badOption(option: NumberOption): Saying {
  const { least, most, whole } = OPTION_BOUNDS[option];
  const { label, rule } = OPTION_WORDS[option];
  return saying(rule, phrase`${label} must be a ${whole ? "whole " : ""}number from ${least} to ${most}.`);
}

export function setupSayings(refusal: SetupRefusal, state: Pick<State, "names" | "colours">): Saying[] {
  switch (refusal.code) {
    case "bad-option":
      return [badOption(refusal.option)];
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
          "M9",
          phrase`${sideNamed(state, refusal.side)}: the warband is too large to deploy on the ${refusal.edge} edge.`,
        ),
      ];
    case "bad-terrain":
      return refusal.problems.map(terrainProblem);
  }
}

/** One saying for each problem. */
export function explainSetup(refusal: SetupRefusal, { players, warbands }: Setup): Saying[] {
  return setupSayings(refusal, {
    names: perSide((side) => ({ player: players[side], warband: warbands[side].name })),
    colours: sideColours(perSide((side) => warbands[side].colour)),
  });
}
