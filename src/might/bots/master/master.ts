import { playerOf } from "../../../base/core/judge";
import { networkFrom } from "../../../base/learning/network";
import { judgeWith } from "./judge";
import learned from "./learned.json" with { type: "json" };

export const mightJudge = judgeWith(networkFrom(learned));

export const master = playerOf(mightJudge);
