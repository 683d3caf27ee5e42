import { playerOf, type Judge } from "../../../base/core/judge";
import { networkFrom } from "../../../base/learning/network";
import type { Grid } from "../../rules/game";
import { judgeWith } from "./judge";
import learned from "./learned.json" with { type: "json" };

export const gridJudge: Judge<Grid> = judgeWith(networkFrom(learned));

export const master = playerOf(gridJudge);
