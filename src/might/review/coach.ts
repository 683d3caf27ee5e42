import { FACES } from "../../base/core/dice";
import { meanOf, type Judge } from "../../base/core/judge";
import type { Coach, Opinion } from "../../base/review/coach";
import { mightJudge } from "../bots/master/master";
import { isKilled } from "../rules/fighters";
import type { Might } from "../rules/game";
import type { Step } from "../rules/state";
import { asItLies, luckOf } from "./luck";
import { playOf } from "./plays/play";
import { reasonFor } from "./plays/reason";
import { played } from "./plays/rehearsal";
import { scorersPrice } from "./plays/score";
import { stretchInWords } from "./story";
import { mightTurns } from "./turns";

/** A bid is weighed by who would then go first, if the other side let it stand. */
const judge: Judge<Might> = {
  ...mightJudge,
  weigh(view, side, command, random) {
    if (view.step.kind !== "roll-off") return mightJudge.weigh(view, side, command, random);
    const faces = command.kind === "reroll" ? FACES : [1];
    return meanOf(faces.map((face) => mightJudge.outlook(asItLies(played(view, command, face).state), side)));
  },
};

/** Master picks missions, marks and loot by rule of thumb, which is no standard to hold a player to. */
const OPINIONS: Readonly<Partial<Record<Step["kind"], Opinion>>> = {
  activate: "rough",
  shrine: "loose",
  deploy: "loose",
  missions: "none",
  mark: "none",
  loot: "none",
};

export const mightCoach: Coach<Might> = {
  ...mightTurns,
  judge,
  round: "Round",
  points: (amount) => `${amount} VP`,
  winner: ({ step }) => (step.kind === "over" ? step.winner : null),
  activeIn: ({ step }) => ("activation" in step ? step.activation.fighter : null),
  fallenIn: ({ fighters }) => fighters.filter(isKilled).map(({ id, side }) => ({ unit: id, side })),
  opinionOn: ({ step }) => OPINIONS[step.kind] ?? "firm",
  scorersPrice,
  standsAlone: ({ kind }) => kind === "accept",
  luckOf,
  tell: stretchInWords,
  playOf,
  reasonFor,
};
