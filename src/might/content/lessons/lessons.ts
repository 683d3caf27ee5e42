import type { Lesson } from "../../../base/lessons/lesson";
import type { Might } from "../../rules/game";
import { CHARGING } from "./charging";
import { COVER } from "./cover";
import { FATE } from "./fate";
import { MOVING } from "./moving";
import { SHOOTING } from "./shooting";
import { WINNING } from "./winning";

export const MIGHT_LESSONS: readonly Lesson<Might>[] = [MOVING, SHOOTING, COVER, CHARGING, FATE, WINNING];
