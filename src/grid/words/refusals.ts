import type { Side } from "../../base/core/side";
import { explainEdit } from "../../base/words/edit";
import { count, listed } from "../../base/words/numbers";
import { phrase, saying, together, type Accent, type Saying } from "../../base/words/phrase";
import { shownName } from "../../base/words/shown-name";
import { sideNamed } from "../../base/words/sides";
import { MIN_STATS, type ForceProblem } from "../rules/force";
import { DEPLOYMENT_ROWS, MAX_SIZE, MIN_SIZE } from "../rules/map";
import { OPTION_BOUNDS } from "../rules/options";
import { openingState } from "../rules/start";
import type { MapProblem, Refusal, Setup, SetupRefusal, State, Step } from "../rules/types";
import { named, squareName } from "./names";
import { OPTION_WORDS } from "./options";

function zoneOf(side: Side): string {
  return `the ${DEPLOYMENT_ROWS} ${side === "A" ? "southern" : "northern"} rows`;
}

export function forceProblem(problem: ForceProblem): Saying {
  if (problem.code === "no-figures") return saying("G1", "A force needs at least one figure.");
  const { name, stat, value } = problem;
  const given = Number.isFinite(value) ? `, not ${value}` : "";
  return saying(
    "G1",
    phrase`${shownName(name) || "A figure"} needs a whole number of ${MIN_STATS[stat]} or more for ${stat}${given}.`,
  );
}

export function mapProblem(problem: MapProblem): Saying {
  switch (problem.code) {
    case "bad-size":
      return saying("G2", `The board's size must be a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`);
    case "off-map":
      return saying("G2", `There is terrain off the board, at ${squareName(problem.square)}.`);
    case "painted-twice":
      return saying("G2", `The square at ${squareName(problem.square)} is given terrain twice.`);
    case "no-objectives":
      return saying("G11", "The map needs at least one objective.");
    case "no-room":
      return saying("G2", `There is no square to deploy on in ${zoneOf(problem.side)}.`);
    case "out-of-reach":
      return saying(
        "G11",
        `The objective at ${squareName(problem.objective)} can't be reached from ${zoneOf(problem.side)}.`,
      );
  }
}

function setupSayings(refusal: SetupRefusal, state: State): Saying[] {
  switch (refusal.code) {
    case "bad-option": {
      const { least, most } = OPTION_BOUNDS[refusal.option];
      const { label, rule } = OPTION_WORDS[refusal.option];
      return [saying(rule, `${label} must be a whole number from ${least} to ${most}.`)];
    }
    case "bad-force":
      return refusal.problems
        .map(forceProblem)
        .map((said) => saying(said.rule, phrase`${sideNamed(state, refusal.side)}: ${said.phrase}`));
    case "bad-map":
      return refusal.problems.map(mapProblem);
    case "too-large-to-deploy":
      return [
        saying(
          "G2",
          phrase`${sideNamed(state, refusal.side)}: the force has ${refusal.figures} figures, and ${zoneOf(refusal.side)} have room for only ${refusal.squares}.`,
        ),
      ];
  }
}

/** One saying for each problem. */
export function explainSetup(refusal: SetupRefusal, setup: Setup): Saying[] {
  return setupSayings(refusal, openingState(setup));
}

const NOT_NOW: Readonly<Record<Step["kind"], Saying>> = {
  deploy: saying("G2", "Finish deploying first."),
  "roll-off-due": saying("G4", "Roll off first."),
  activate: saying("G4", "Activate a figure first, or stop early."),
  act: saying("G5", "A figure is still active. End its activation first."),
  over: saying("G11", "The game is over."),
};

/** Why a command was refused, with the facts and the rule. */
export function explain(refusal: Refusal, state: State): Saying {
  const who = (id: string): Accent => named(state, id);
  const deploying = state.step.kind === "deploy";
  switch (refusal.code) {
    case "bad-option":
    case "bad-force":
    case "bad-map":
    case "too-large-to-deploy":
      return together(setupSayings(refusal, state));
    case "not-begun":
    case "already-ready":
    case "bad-amount":
      return explainEdit(refusal, who);
    case "not-now":
      return NOT_NOW[refusal.step];
    case "no-such-figure":
      return saying(null, `There is no figure “${refusal.figure}” in this game.`);
    case "slain":
      return saying("G10", phrase`${who(refusal.figure)} has been slain.`);
    case "not-your-figure":
      return saying(
        deploying ? "G2" : "G4",
        phrase`The turn is with ${sideNamed(state, refusal.side)}, and ${who(refusal.figure)} is on the other side.`,
      );
    case "already-activated":
      return saying("G5", phrase`${who(refusal.figure)} has already activated in this game turn.`);

    case "outside-zone":
      return saying("G2", phrase`${sideNamed(state, refusal.side)} must deploy in ${zoneOf(refusal.side)}.`);
    case "not-deployed":
      return saying("G2", phrase`Still to be placed: ${listed(refusal.figures.map(who))}.`);
    case "cannot-enter":
      if (refusal.terrain === null) return saying("G2", "That is off the board.");
      return refusal.terrain === "wall"
        ? saying("G2", "Nothing can enter a wall.")
        : saying("G2", "Nothing can enter an objective. Stand beside it to score.");
    case "occupied":
      return saying(deploying ? "G2" : "G6", phrase`${who(refusal.figure)} is already on that square.`);

    case "no-distance":
      return saying("G6", "A move must be of at least one square.");
    case "not-a-step":
      return saying("G6", "A figure moves one square at a time, straight or diagonally.");
    case "cuts-corner":
      return saying("G6", "A diagonal step may not cut the corner of a wall.");
    case "too-far":
      return saying(
        "G6",
        `That takes ${count(refusal.squares, "step")}, and the figure's speed is ${refusal.speed}.`,
      );
    case "already-moved":
      return saying("G5", "This figure has already moved, and a move can't be split.");
    case "pinned":
      return saying(
        "G7",
        phrase`A figure that has attacked may not leave the side of ${who(refusal.enemy)}.`,
      );

    case "not-an-enemy":
      return saying("G8", phrase`${who(refusal.figure)} is not an enemy.`);
    case "already-attacked":
      return saying("G5", "This figure has already attacked in this activation.");
    case "disengaged":
      return saying(
        "G7",
        "This figure left a square beside an enemy, so it can't attack in this activation.",
      );
    case "out-of-range":
      return saying(
        "G8",
        phrase`${who(refusal.target)} is ${refusal.distance} squares away, and the attacker's range is ${refusal.range}.`,
      );
    case "hidden":
      return saying("G9", phrase`${who(refusal.target)} is hidden behind a wall.`);
  }
}
